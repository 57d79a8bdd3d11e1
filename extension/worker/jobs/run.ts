import { type Failure, fail, toFailure } from '../../../shared/failure.ts';
import { type Job, withReport } from '../../../shared/job.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import type { JobResult } from '../../../shared/runner.ts';
import type { RunStatus } from '../../../shared/runs.ts';
import { onChange } from '../changes.ts';
import { isStopped } from '../oversight/stop.ts';
import { allLeases, holderOf } from '../tabs/leases.ts';
import { currentJob, loadJob, setJob } from './current.ts';
import { isPopups, requireNotStopped, vacate } from './seat.ts';

export type JobWork = (options: CallOptions & { session: string }) => Promise<JobResult | null>;

const CUT_OFF: Failure = {
  code: 'disconnected',
  message: 'Chrome restarted the extension, which ended the run.',
  next: 'Look at its tab before you run it again.',
};

const ENDINGS: Partial<Record<Failure['code'], RunStatus>> = {
  cancelled: 'cancelled',
  stopped: 'cancelled',
  disconnected: 'interrupted',
};

let running: AbortController | undefined;

export const stopJob = (): void => running?.abort();

export function dismissJob(): void {
  if (!running) setJob(undefined);
}

/** Taking a tab back from a run ends the run, which would otherwise open another. */
export function stopJobIn(tabId: number): void {
  if (holderOf(tabId)?.lease.record.session === currentJob()?.session) stopJob();
}

export function changeJob(change: (job: Job) => Job): void {
  const job = currentJob();
  if (job) setJob(change(job));
}

async function end(session: string, result?: JobResult, error = result?.error): Promise<void> {
  // The tabs of a research were only for reading.
  const keep = currentJob()?.research ? undefined : { number: result?.tab };
  const tab = await vacate(session, keep).catch(() => undefined);
  const { rows, research } = currentJob() ?? {};
  const inVain = result?.success === false || research?.result?.claims.length === 0;
  const failed = error !== undefined || inVain || rows?.by.done !== rows?.total;
  const status = (error && ENDINGS[error.code]) ?? (failed ? 'failed' : 'succeeded');
  changeJob((job) => ({ ...job, status, result, error, tab, unseen: status !== 'cancelled' }));
}

/** `prepare` may refuse, and then the job before stays on show. The work goes on after this returns. */
export async function startJob(
  about: Pick<Job, 'session' | 'kind' | 'title' | 'follows' | 'research'>,
  prepare: () => Promise<JobWork>,
): Promise<void> {
  requireNotStopped();
  if (running) fail('not_allowed', 'Another run is under way.', 'Wait for it, or stop it under Now.');
  const { session } = about;
  running = new AbortController();
  const { signal } = running;
  const work = await prepare().catch(async (error) => {
    await vacate(session).finally(() => (running = undefined));
    throw error;
  });
  setJob({ ...about, status: 'running', startedAt: Date.now(), events: [], unheard: [] });
  const onProgress = (text: string): void => changeJob((job) => withReport(job, JSON.parse(text)));
  void work({ session, signal, onProgress })
    .then(
      (result) => end(session, result ?? undefined),
      (error) => end(session, undefined, toFailure(error)),
    )
    .finally(() => (running = undefined));
}

/** The runner ends with the native port, so whatever an earlier worker began is over. */
export async function resumeJobs(): Promise<void> {
  await loadJob();
  const job = currentJob();
  if (job?.status === 'running') await end(job.session, undefined, CUT_OFF);
  for (const { record } of allLeases()) if (isPopups(record.session)) void vacate(record.session, {}).catch(() => {});
  // Between two calls to the browser, a run may be waiting for its model.
  onChange(() => isStopped() && stopJob());
}
