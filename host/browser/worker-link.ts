import { randomBytes } from 'node:crypto';
import type { Protocol } from 'devtools-protocol';
import { fail } from '../../shared/failure.ts';
import { BEAT_MS, type Entry } from '../../shared/protocol/door.ts';
import { type LaunchedSetup, LINK_BINDING, LINK_GLOBAL } from '../../shared/protocol/launched-link.ts';
import type { Channel } from '../../shared/protocol/messages.ts';
import { within } from '../../shared/waiting.ts';
import type { Cdp } from './cdp.ts';
import { poll } from './find-worker.ts';

const LEAVE_MS = 2_000;

/** A channel to the extension, through a session with its service worker. Closing it leaves, and then calls `close`. */
export async function workerLink(
  worker: Cdp,
  setup: LaunchedSetup,
  entry: Entry,
  close: () => Promise<unknown>,
): Promise<Channel> {
  const binding = LINK_BINDING + randomBytes(8).toString('hex');
  let receiver = { onMessage: (_data: unknown): void => {}, onClose: (): void => {} };
  let [beat, over]: [NodeJS.Timeout?, boolean?] = [];

  function ended(): void {
    over = true;
    clearInterval(beat);
    receiver.onClose();
  }
  /** The worker has no link for a debugger that it took for gone. */
  const onLink = (call: string): void =>
    void worker
      .evaluate(`((link) => (link && ${call}, Boolean(link)))(${LINK_GLOBAL}.link('${binding}'))`)
      .then((known) => known || ended(), ended);

  worker.on('close', ended).on('Inspector.targetCrashed', ended);
  worker.on('Runtime.bindingCalled', ({ name, payload }: Protocol.Runtime.BindingCalledEvent) => {
    if (name === binding) receiver.onMessage(JSON.parse(payload));
  });
  await poll(() => worker.evaluate(`'${LINK_GLOBAL}' in globalThis`));
  await worker.send('Runtime.addBinding', { name: binding });
  const entered = await worker.evaluate(`${LINK_GLOBAL}.enter('${binding}', ${JSON.stringify(entry)})`, true);
  if (entered === false) {
    const next = 'Leave out --cdp-url, or call connect() instead of attach().';
    fail('not_allowed', "That browser is set up as the user's own, where they answer Tabsight's questions.", next);
  }
  if (!entered) {
    const next = 'Install the copy that `tabsight extension FOLDER` writes.';
    fail('version_mismatch', "The browser's copy of the extension is of another release.", next);
  }
  return {
    send: (message) => onLink(`link.receive(JSON.parse(${JSON.stringify(JSON.stringify(message))}))`),
    listen(onMessage, onClose) {
      receiver = { onMessage, onClose };
      onLink(`link.open(${JSON.stringify(setup)})`);
      if (entry.beats) beat = setInterval(() => onLink('0'), BEAT_MS).unref();
    },
    async close() {
      clearInterval(beat);
      if (entry.beats && !over)
        await within(LEAVE_MS, worker.evaluate(`${LINK_GLOBAL}.leave('${binding}')`)).catch(() => {});
      await close();
    },
  };
}
