import { sleep } from '../../../shared/waiting.ts';
import { openDoor } from './door.ts';
import type { Link, Serve } from './link.ts';
import { nativeLink } from './native.ts';

/**
 * The link of the ordinary copy. With a host it is the user's, and shut to debuggers. With none, as on a grid, it can
 * be attached to, and this worker then looks for no host again: so no grant ever holds over the native port.
 */
export function installedLink(serve: Serve): Link {
  let attached = false;
  async function admits(): Promise<boolean> {
    let connection = await native.connection();
    for (; connection.state === 'connecting'; connection = await native.connection()) await sleep(20);
    attached ||= connection.state === 'failed' && connection.reason === 'host_missing';
    return attached;
  }
  const emit = openDoor(serve, admits);
  const native = nativeLink(serve, () => attached);
  return {
    reconnect: native.reconnect,
    ask: native.ask,
    connection: async () => (attached ? { state: 'launched' } : native.connection()),
    emit: (event) => (attached ? emit(event) : native.emit(event)),
  };
}
