import { fail } from '../../../shared/failure.ts';
import type { TabList } from '../../../shared/page-model.ts';
import type { Connection } from '../../../shared/panel.ts';
import { BROWSER_RUN } from '../../../shared/protocol/door.ts';
import { ownHello } from '../../../shared/protocol/handshake.ts';
import type { LaunchedOptions } from '../../../shared/protocol/launched-link.ts';
import type { Channel, Client, LinkEvent, Request } from '../../../shared/protocol/messages.ts';
import { type CallOptions, Peer } from '../../../shared/protocol/peer.ts';
import { redact } from '../guard/redact.ts';
import { identity } from '../preferences.ts';
import { countsOf } from '../tabs/leases.ts';
import { browserRun } from './run.ts';

/** How this browser is reached. Only a debugger's link can carry options; the native port never does. */
export interface LinkKind extends LaunchedOptions {
  kind: 'native' | 'launched';
  /** The browser is worked like a launched one, but is another program's. */
  attached?: boolean;
}

/** The link as a client is told of it. */
export const nameOfLink = ({ kind, attached }: LinkKind): TabList['link'] => (attached ? 'attached' : kind);

export type Serve = (request: Request, options: Required<CallOptions>, link: LinkKind) => Promise<unknown>;

export interface Link {
  connection(): Promise<Connection>;
  /** Tries to connect at once, if there is no connection. */
  reconnect(): void;
  emit(event: LinkEvent): void;
  /** Asks the native host, as the session that is named. */
  ask(session: string, method: string, params: unknown, options?: CallOptions): Promise<unknown>;
}

export const noHost = async (): Promise<never> =>
  fail('not_connected', 'The Tabsight host is not connected.', 'Run `tabsight doctor` in a terminal.');

/** Both links make their peer here, so that nothing leaves the extension without passing the redaction step. */
export function openPeer(channel: Channel, serve: Serve, link: LinkKind): Peer {
  const tellCounts = ({ session, counts: known }: Client): void => {
    const counts = countsOf(session);
    if (counts && (counts.ref !== known?.ref || counts.tab !== known.tab))
      peer.emit({ type: 'event', name: 'counts', session, counts });
  };
  const peer: Peer = new Peer(channel, {
    hello: ownHello(identity()),
    onRequest: (request, options) =>
      request.method === BROWSER_RUN
        ? browserRun()
        : serve(request, options, link).finally(() => tellCounts(request.client)),
    outgoing: redact,
  });
  return peer;
}
