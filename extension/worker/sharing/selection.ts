import { clip } from '../../../shared/text.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { childFrame, FRAME_PATIENCE_MS } from '../frames.ts';
import { tryPage } from '../page-calls.ts';
import { maskFor } from '../secrets/conceal.ts';
import { isLocked } from '../secrets/marked-tabs.ts';
import type { Tab } from '../tabs/tab.ts';
import type { Page } from '../work.ts';

const SELECTION_CHARS = 4_000;

/** Lent tabs that their session has not been told of. */
export const unannounced = new WeakSet<Tab>();

async function selectedIn(page: Page, frameId: number): Promise<string> {
  const { text = '', frame } = (await tryPage(page, frameId, 'selection', null)) ?? {};
  const child = await childFrame(page, frameId, frame);
  return child === undefined ? text : selectedIn(page, child);
}

/** Undefined if nothing is selected, or if the page cannot answer, which the call that follows will report. */
export async function readSelection(page: Page): Promise<string | undefined> {
  if (await isLocked(page.tab.id)) return undefined;
  const text = (await tryWithin(3 * FRAME_PATIENCE_MS, selectedIn(page, 0)))?.trim() ?? '';
  return clip(maskFor(page.tab).apply(text), SELECTION_CHARS) || undefined;
}
