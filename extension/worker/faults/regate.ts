import { guardNewTabs } from '../guard/new-tabs.ts';
import type { Work } from '../work.ts';
import { beforeImitating } from './bare.ts';

/** The gate goes with the debugger, so a call that loses it on the way blocks denied hosts before its next input. */
export async function regating<T>(work: Work, run: () => Promise<T>): Promise<T> {
  let blocking: Promise<() => void> | undefined;
  if (work.tab.attached) beforeImitating.set(work.tab, () => (blocking ??= guardNewTabs(work)));
  try {
    return await run();
  } finally {
    beforeImitating.delete(work.tab);
    blocking?.then((end) => end()).catch(() => {});
  }
}
