import { fail } from '../../../shared/failure.ts';
import { clip } from '../../../shared/text.ts';
import { requireFlowInto } from '../consent/flows.ts';
import { confirmDialog } from '../consent/presses.ts';
import { childFrames } from '../frames.ts';
import { tryPage } from '../page-calls.ts';
import { send } from '../tabs/cdp.ts';
import { type Page, pause, type Work } from '../work.ts';
import type { Action } from './action.ts';

const POLL_MS = 50;

export const quoted = (text: string): string => JSON.stringify(clip(text, 100));

/** Whether a person could read this text in a frame or in the frames inside it. */
export async function showsText(
  page: Page,
  frameId: number,
  request: { text: string; root?: number; reveal?: boolean },
): Promise<boolean> {
  const result = await tryPage(page, frameId, 'findText', request);
  if (!result || result.found) return result !== undefined;
  for (const child of (await childFrames(page, frameId, result.frames)).values()) {
    if (await showsText(page, child, { ...request, root: undefined })) return true;
  }
  return false;
}

/** Says whether it had to wait. `acted` tells whether an action came first, which the error must not leave in doubt. */
export async function waitForText(work: Work, text: string, timeoutMs: number, acted: boolean): Promise<boolean> {
  const until = Date.now() + timeoutMs;
  for (let tries = 0; ; tries++) {
    const started = Date.now();
    if (await showsText(work, 0, { text })) return tries > 0;
    if (tries === 0) work.onProgress(`waiting for ${quoted(text)}`);
    if (Date.now() >= until) {
      const cause = `${acted ? 'The action was done, but ' : ''}${quoted(text)} did not appear in ${timeoutMs / 1_000} s.`;
      fail('timeout', cause, 'Observe the page, or go on waiting with the action wait.');
    }
    // Searching a long page takes a while, and it must get time to work too.
    await pause(work, Math.max(POLL_MS, Date.now() - started));
  }
}

export const wait: Action = async ({ watch }) => {
  await watch();
  return {};
};

export const answering =
  (accept: boolean): Action =>
  async ({ work }, { value }) => {
    const { tab, signal } = work;
    const { dialog } = tab;
    if (!dialog) fail('no_dialog', 'No dialog is open.', 'For a dialog drawn in the page, click one of its buttons.');
    if (accept) {
      await requireFlowInto(work, 0, value ?? '');
      await confirmDialog(work, dialog);
    }
    signal.throwIfAborted();
    await send(tab.id, 'Page.handleJavaScriptDialog', { accept, promptText: value ?? dialog.defaultValue });
    for (let tries = 0; tab.dialog === dialog && tries < 50; tries++) await tab.nextEvent(20);
    return { outcome: 'changed' };
  };
