import { sleep, within } from '../../../shared/waiting.ts';
import { tryPage } from '../page-calls.ts';
import type { Page } from '../work.ts';
import { send } from './cdp.ts';

const ANSWER_MS = 1_000;
/** One dialog may lead straight to another. */
const NEXT_DIALOG_MS = 30;

/** Clears the way off a page: dismisses its dialog and forestalls its warning. Says what it met. */
export async function prepareToLeave(page: Page): Promise<string[]> {
  const { tab } = page;
  const notes = new Set<string>();
  for (let tries = 0; tab.dialog && tries < 10; tries++) {
    notes.add('dismissed a dialog');
    await send(tab.id, 'Page.handleJavaScriptDialog', { accept: false }).catch(() => {});
    await sleep(NEXT_DIALOG_MS);
  }
  // Chrome lets a page warn only once it has had input.
  const asking = tab.actedAt === tab.loading.commits && tryPage(page, 0, 'allowLeaving', null).catch(() => false);
  if (asking && (await within(ANSWER_MS, asking))) notes.add('left a page that warned of unsaved changes');
  return [...notes];
}

export const isFrozen = async (page: Page, patienceMs = ANSWER_MS): Promise<boolean> =>
  (await within(patienceMs, tryPage(page, 0, 'pulse', null).then(Boolean, Boolean))) === undefined;
