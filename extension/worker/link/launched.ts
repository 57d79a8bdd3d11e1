import { runUnattended } from '../guard/circumstances.ts';
import { openDoor } from './door.ts';
import { type Link, noHost, type Serve } from './link.ts';

/** The link of the copy that has no native port, in a browser that Tabsight launched or attached to. */
export function launchedLink(serve: Serve): Link {
  // A worker may wake before any client is back.
  runUnattended({ throwAway: false });
  const emit = openDoor(serve, async () => true);
  return { connection: async () => ({ state: 'launched' }), reconnect() {}, emit, ask: noHost };
}
