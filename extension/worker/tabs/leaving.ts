import { within } from '../../../shared/waiting.ts';
import { tryPage } from '../page-calls.ts';
import type { Page } from '../work.ts';
import { send } from './cdp.ts';

const ANSWER_MS = 500;

/** Clears the way off a page: dismisses its dialog and forestalls its warning. Gives notes on what it met. */
export async function prepareToLeave(page: Page): Promise<string[]> {
  const { tab } = page;
  const notes: string[] = [];
  for (let tries = 0; tab.dialog && tries < 10; tries++) {
    notes[0] = 'dismissed a dialog';
    await send(tab.id, 'Page.handleJavaScriptDialog', { accept: false }).catch(() => {});
    await tab.nextEvent(20);
  }
  // Chrome lets a page warn only once it has had input.
  const asking = tab.actedAt === tab.loading.commits && tryPage(page, 0, 'allowLeaving', null).catch(() => false);
  if (asking && (await within(ANSWER_MS, asking))) notes.push('left a page that warned of unsaved changes');
  return notes;
}
