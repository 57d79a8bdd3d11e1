import { hasCode } from '../../../shared/failure.ts';
import { abortable, within } from '../../../shared/waiting.ts';
import { thaw } from '../page-ports.ts';
import { isFrozen } from '../tabs/leaving.ts';
import type { Work } from '../work.ts';
import { doWithoutDebugger, wasCancelled } from './bare.ts';

/** `closed` is a page that neither the debugger nor a script may enter; `stuck` is one that does not answer. */
export type Condition = 'ready' | 'bare' | 'crashed' | 'discarded' | 'closed' | 'stuck';

const THAW_MS = 500;
const STUCK_MS = 5_000;

/** Attaches the debugger if it can, and says how the tab stands. Only `leaving` costs a tab in use a round trip. */
export async function examine(work: Work, leaving: boolean): Promise<Condition> {
  const { tab, link, signal } = work;
  if (tab.crashed) return 'crashed';
  // A navigation would wait for a frozen page for ever.
  if (leaving && tab.worlds.injected.length && (await isFrozen(work, STUCK_MS))) return 'stuck';
  if (!tab.attached && (await chrome.tabs.get(tab.id)).discarded) return 'discarded';
  const without = async (): Promise<Condition> => ((await doWithoutDebugger(work)) ? 'bare' : 'closed');
  const refused = (error: unknown): Promise<Condition> =>
    hasCode(error, 'debugger_refused') ? without() : Promise.reject(error);
  const entering = wasCancelled(work) ? without() : tab.attach(link).then((): Condition => 'ready', refused);
  if (tab.attached) return entering;
  const waiting = abortable(entering, AbortSignal.any([signal, tab.interrupted]));
  try {
    const soon = await within(THAW_MS, waiting);
    if (!soon) thaw(tab);
    return soon ?? (await within(STUCK_MS, waiting)) ?? 'stuck';
  } catch (error) {
    if (tab.crashed) return 'crashed';
    if (hasCode(error, 'dialog_open')) return 'ready';
    throw error;
  }
}
