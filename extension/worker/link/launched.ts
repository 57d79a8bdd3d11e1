import { type LaunchedLink, LINK_BINDING, LINK_GLOBAL } from '../../../shared/protocol/launched-link.ts';
import type { Channel } from '../../../shared/protocol/messages.ts';
import type { Peer } from '../../../shared/protocol/peer.ts';
import { runUnattended } from '../guard/circumstances.ts';
import { answerProxy } from '../profiles/proxy-login.ts';
import { type Link, openPeer, type Serve } from './link.ts';

/** The link of a browser that Tabsight launched: Playwright calls a global, and hears through a binding. */
export function launchedLink(serve: Serve): Link {
  let peer: Peer | undefined;
  let deliver = (_message: unknown): void => {};
  const channel: Channel = {
    send: (message) => Reflect.get(globalThis, LINK_BINDING)(JSON.stringify(message)),
    listen(onMessage) {
      deliver = onMessage;
    },
    close() {},
  };
  const handle: LaunchedLink = {
    open({ proxy, grants, ...options }) {
      runUnattended(grants);
      if (proxy) answerProxy(proxy.login);
      peer = openPeer(channel, serve, { ...options, kind: 'launched' });
    },
    receive: (message) => deliver(message),
  };
  Reflect.set(globalThis, LINK_GLOBAL, handle);
  return { connection: async () => ({ state: 'launched' }), reconnect() {}, emit: (event) => peer?.emit(event) };
}
