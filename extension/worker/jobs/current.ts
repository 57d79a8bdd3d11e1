import browser from 'webextension-polyfill';
import type { Job } from '../../../shared/job.ts';
import { announceChange } from '../changes.ts';

const VERSION = 1;
const SAVE_DELAY_MS = 250;

let job: Job | undefined;
let saving: ReturnType<typeof setTimeout> | undefined;

export const currentJob = (): Job | undefined => job;

export async function loadJob(): Promise<void> {
  const stored = (await browser.storage.session.get('job')).job as { version: number; job?: Job } | undefined;
  job = stored?.version === VERSION ? stored.job : undefined;
}

function save(): void {
  clearTimeout(saving);
  saving = undefined;
  // The browser's memory for this is small, and the history has the run anyway.
  browser.storage.session.set({ job: { version: VERSION, job } }).catch(() => browser.storage.session.remove('job'));
}

/** Steps share a write; a start or an end is written at once. */
export function setJob(next: Job | undefined): void {
  const goesOn = job?.status === 'running' && next?.status === 'running';
  job = next;
  if (goesOn) saving ??= setTimeout(save, SAVE_DELAY_MS);
  else save();
  announceChange();
}

export function markJobSeen(): void {
  if (job?.unseen) setJob({ ...job, unseen: false });
}
