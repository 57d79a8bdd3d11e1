import { fail, TabsightError } from '../../../shared/failure.ts';
import type { Admitted } from '../guard/admit.ts';
import { glance } from '../observe/observe.ts';
import { lostDebugger, regain } from '../tabs/recovery.ts';
import type { Work } from '../work.ts';
import { CANCELLED, SHUT_OUT, wasCancelled } from './bare.ts';
import { examine } from './condition.ts';
import { isRepeatable } from './once.ts';
import { regating } from './regate.ts';
import { clearTheWay, loadAgain } from './revive.ts';
import { unknownReceipt } from './unknown.ts';

const REGAIN_MS = 5_000;
const LOSSES = { crashed: 'the page crashed', discarded: 'the tab was unloaded to save memory' };
const DOM_EVENTS = 'the debugger is shut out, so input went as DOM events, which some pages ignore';

/** Gets the tab into a state for the request, and says what that took. */
async function prepare(work: Work, request: Admitted): Promise<string[]> {
  const { lease, tab } = work;
  const reads = isRepeatable(request);
  if (wasCancelled(work) && !reads) throw new TabsightError(CANCELLED);
  if (wasCancelled(work)) tab.resume();
  const condition = await examine(work, request.method === 'navigate');
  if (wasCancelled(work) && condition !== 'bare') throw new TabsightError(CANCELLED);
  if (request.method === 'navigate') request.params.url = await clearTheWay(work, condition, request.params.url);
  else if (condition === 'crashed' || condition === 'discarded') {
    await loadAgain(work, condition);
    const note = `${LOSSES[condition]}, and has been loaded afresh`;
    // What the action was meant for, such as a filled form, is no longer there.
    return reads ? [note] : fail('tab_closed', `Nothing was done: ${note}.`, 'Observe it for fresh refs.');
  } else if (condition === 'stuck')
    fail('timeout', 'The page is frozen, or waits in a dialog that cannot be seen.', 'Navigate to "reload".');
  else if (condition === 'closed')
    fail('debugger_refused', `Chrome does not let Tabsight into tab ${tab.number}.`, 'Navigate to a web page.');
  Object.assign(lease.recordOf(tab) ?? {}, tab.attached && { target: tab.loading.frameId });
  return condition === 'stuck' ? ['ended a page that was frozen'] : [];
}

/** Runs a request on a tab whose page may have crashed, been discarded or shut the debugger out, before or meanwhile. */
export async function steadily(
  work: Work,
  request: Admitted,
  run: () => Promise<unknown>,
  tries = 2,
): Promise<unknown> {
  const { lease, tab, signal } = work;
  const { inputs } = tab;
  const remarks = await prepare(work, request);
  try {
    const result = await regating(work, run);
    if (request.method === 'act' && tab.standIn && tab.inputs > inputs) remarks.push(DOM_EVENTS);
    (result as { notes?: string[] } | null)?.notes?.push(...remarks);
    return result;
  } catch (error) {
    if (signal.aborted || !lease.tabs.includes(tab)) throw error;
    if (tab.crashed && tab.inputs > inputs) return unknownReceipt(await glance(work), 'the page crashed meanwhile');
    if (tab.standIn && lostDebugger(error)) throw new TabsightError(wasCancelled(work) ? CANCELLED : SHUT_OUT);
    const again = tries > 1 && isRepeatable(request);
    if (again && (tab.crashed || wasCancelled(work) || (lostDebugger(error) && (await regain(work, REGAIN_MS)))))
      return steadily(work, request, run, tries - 1);
    throw error;
  }
}
