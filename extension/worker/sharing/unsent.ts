import type { Step } from '../../../shared/tools/step.ts';
import { tryPage } from '../page-calls.ts';
import type { Lease } from '../tabs/lease.ts';
import type { Tab } from '../tabs/tab.ts';

const ANSWER_MS = 1_000;

/** Which of each tab's documents, by `loading.commits`, was last given text. */
const writtenIn = new WeakMap<Tab, number>();

export function noteWriting(tab: Tab, step: Step | undefined): void {
  if (step && /^(?:fill|type|paste)$/.test(step.action)) writtenIn.set(tab, tab.loading.commits);
}

/** A page that is frozen or shows a dialog cannot say, and is taken to hold any text that it was given. */
export async function holdsUnsentInput(lease: Lease, tab: Tab): Promise<boolean> {
  const page = { lease, tab, signal: AbortSignal.timeout(ANSWER_MS) };
  const asking = [0, ...tab.parents.keys()].map((frameId) =>
    tryPage(page, frameId, 'hasUnsentInput', null).catch(() => !frameId && writtenIn.get(tab) === tab.loading.commits),
  );
  return (await Promise.all(asking)).includes(true);
}
