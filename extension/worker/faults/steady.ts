import { abortable } from '../../../shared/waiting.ts';
import type { Admitted } from '../guard/admit.ts';
import { attachToLeave } from '../navigate.ts';
import type { Work } from '../work.ts';

/** Gets the tab into a state to be worked on, and runs the request. */
export async function steadily<T>(work: Work, { method }: Admitted, run: () => Promise<T>): Promise<T> {
  await abortable(method === 'navigate' ? attachToLeave(work) : work.tab.attach(work.link), work.signal);
  return run();
}
