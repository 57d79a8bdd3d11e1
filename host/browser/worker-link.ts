import type { CDPSession } from 'playwright-core';
import { fail } from '../../shared/failure.ts';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { type LaunchedSetup, LINK_BINDING, LINK_GLOBAL } from '../../shared/protocol/launched-link.ts';
import type { Channel } from '../../shared/protocol/messages.ts';
import { sleep } from '../../shared/waiting.ts';

const START_MS = 20_000;

interface WorkerMessage {
  id?: number;
  result?: { result?: { value?: unknown } };
  method?: string;
  params?: { payload: string };
}

async function poll<T>(look: () => Promise<T | undefined>): Promise<T> {
  for (const end = Date.now() + START_MS; Date.now() < end; await sleep(10)) {
    const found = await look();
    if (found) return found;
  }
  return fail(
    'launch_failed',
    'The extension did not start in the browser.',
    'Check that no policy forbids extensions there.',
  );
}

/** A channel to the extension's service worker, through Playwright's CDP session with the browser. */
export async function workerLink(cdp: CDPSession, setup: LaunchedSetup, close: () => Promise<void>): Promise<Channel> {
  const { targetId } = await poll(async () => {
    const { targetInfos } = await cdp.send('Target.getTargets');
    return targetInfos.find(({ type, url }) => type === 'service_worker' && url.includes(EXTENSION_ID));
  });
  // Playwright's session cannot address a flattened child, so the worker's messages are nested in its own.
  const { sessionId } = await cdp.send('Target.attachToTarget', { targetId, flatten: false });
  const answers = new Map<number, (value: unknown) => void>();
  let receiver = { onMessage: (_data: unknown): void => {}, onClose: (): void => {} };
  let lastId = 0;

  const command = (method: string, params: object): Promise<unknown> =>
    new Promise((resolve) => {
      answers.set(++lastId, resolve);
      cdp
        .send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: lastId, method, params }) })
        .catch(ended);
    });
  const evaluate = (expression: string): Promise<unknown> => command('Runtime.evaluate', { expression });

  function ended(): void {
    for (const answer of answers.values()) answer(undefined);
    receiver.onClose();
  }

  cdp.on('Target.receivedMessageFromTarget', (event) => {
    if (event.sessionId !== sessionId) return;
    const { id = 0, result, method, params }: WorkerMessage = JSON.parse(event.message);
    if (method === 'Runtime.bindingCalled' && params) receiver.onMessage(JSON.parse(params.payload));
    if (method === 'Inspector.targetCrashed') ended();
    answers.get(id)?.(result?.result?.value);
    answers.delete(id);
  });
  cdp.on('Target.detachedFromTarget', (event) => event.sessionId === sessionId && ended());
  cdp.on('close', ended);

  await poll(() => evaluate(`'${LINK_GLOBAL}' in globalThis`));
  await command('Runtime.addBinding', { name: LINK_BINDING });
  return {
    send: (message) => void evaluate(`${LINK_GLOBAL}.receive(JSON.parse(${JSON.stringify(JSON.stringify(message))}))`),
    listen(onMessage, onClose) {
      receiver = { onMessage, onClose };
      void evaluate(`${LINK_GLOBAL}.open(${JSON.stringify(setup)})`);
    },
    close,
  };
}
