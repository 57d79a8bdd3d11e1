import { fail, TabsightError } from '../../shared/failure.ts';
import { mismatch, ownHello } from '../../shared/protocol/handshake.ts';
import type { BrowserIdentity, Channel } from '../../shared/protocol/messages.ts';
import { HUB_STATUS, type HubStatus } from '../../shared/protocol/methods.ts';
import { Peer } from '../../shared/protocol/peer.ts';
import { within } from '../../shared/waiting.ts';

export const ANSWER_MS = 10_000;

/** Shakes hands with a hub, as a client or (given an identity) as an extension, asks how it is, and hangs up. */
export async function askStatus(channel: Channel, identity?: BrowserIdentity): Promise<HubStatus> {
  const peer = new Peer(channel, { hello: ownHello(identity) });
  try {
    const hello =
      (await within(ANSWER_MS, peer.greeted)) ??
      fail('timeout', 'The host sent no greeting.', 'Run `tabsight setup` again and restart the browser.');
    const problem = mismatch(hello, 'installed host');
    if (problem) throw new TabsightError(problem);
    return (await peer.ask({ session: 'setup', name: 'setup' }, HUB_STATUS, {}, ANSWER_MS)) as HubStatus;
  } finally {
    await peer.close();
  }
}
