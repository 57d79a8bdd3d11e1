/** Runs of goals, as the popup's history and the making of flows read them. */
import type { Recording } from '../../shared/recording.ts';
import type { RunEvent, RunRecord, RunStatus, RunSummary } from '../../shared/runs.ts';
import type { Settings } from '../store/setting-table.ts';
import { type Header, newest, readHeader, readRunFiles, runIds } from './store.ts';

const EVENTS = ['plan', 'task', 'step', 'said', 'note'];

function statusOf({ result, interrupted }: Header): RunStatus {
  if (!result) return interrupted ? 'interrupted' : 'running';
  if (result.success) return 'succeeded';
  return result.error?.code === 'cancelled' || result.error?.code === 'stopped' ? 'cancelled' : 'failed';
}

const summaryOf = (id: string, run: Header): RunSummary => ({
  id,
  goal: run.goal,
  startedAt: run.startedAt,
  status: statusOf(run),
});

/** The newest first. */
export const listRuns = async (settings: Settings, limit: number): Promise<RunSummary[]> =>
  newest(await runIds(settings), limit, async (id) => {
    const run = await readHeader(settings, id);
    return run?.kind === 'goal' ? summaryOf(id, run) : undefined;
  });

export async function readRun(settings: Settings, id: string): Promise<RunRecord> {
  const { run, entries } = await readRunFiles(settings, id);
  const events = entries.filter((entry): entry is RunEvent => EVENTS.includes(entry.type));
  return { ...summaryOf(id, run), events, result: run.result };
}

export async function readRecording(settings: Settings, id: string): Promise<Recording> {
  const { entries } = await readRunFiles(settings, id);
  return {
    start: entries.find((entry) => entry.type === 'start')?.url,
    steps: entries.flatMap((entry) => (entry.type === 'recorded' ? entry.step : [])),
  };
}
