import { randomBytes } from 'node:crypto';
import { appendFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import type { RecordedStep, Recording } from '../../shared/recording.ts';
import type { RunEvent, RunRecord, RunResult, RunStatus, RunSummary } from '../../shared/runs.ts';
import { errorCode, readText, writePrivate } from '../store/files.ts';
import { workFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';

export const RUN_VERSION = 1;

/** A line of the transcript. */
export type Entry = RunEvent | { type: 'start'; url: string } | { type: 'recorded'; step: RecordedStep };

const ID = /^\d{8}-\d{6}-[0-9a-f]{4}$/;
const EVENTS = ['plan', 'task', 'step', 'said', 'note'];

const header = z.looseObject({
  version: z.number(),
  goal: z.string(),
  startedAt: z.string(),
  /** The process that is at work on it. */
  pid: z.int(),
  result: z.custom<RunResult>().optional(),
});
type Header = z.output<typeof header>;

const runsFolder = (settings: Settings): string => join(workFolder(settings), 'runs');

const noRun = (id: string): never =>
  fail('not_found', `No run has the id ${JSON.stringify(id)}.`, 'Give the `id` of a result.');

export const folderOfRun = (settings: Settings, id: string): string =>
  ID.test(id) ? join(runsFolder(settings), id) : noRun(id);

/** A run's folder while it is written. An incognito session leaves none. */
export class RunFolder {
  readonly id: string;
  readonly #path?: string;
  readonly #header: Header;

  private constructor(settings: Settings, goal: string) {
    const startedAt = new Date().toISOString();
    this.id = `${startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${randomBytes(2).toString('hex')}`;
    this.#path = settings.incognito ? undefined : folderOfRun(settings, this.id);
    this.#header = { version: RUN_VERSION, goal, startedAt, pid: process.pid };
  }

  static async create(settings: Settings, goal: string): Promise<RunFolder> {
    const folder = new RunFolder(settings, goal);
    await folder.#write();
    return folder;
  }

  async append(entry: Entry): Promise<void> {
    const line = `${JSON.stringify({ at: new Date().toISOString(), ...entry })}\n`;
    if (this.#path) await appendFile(join(this.#path, 'transcript.jsonl'), line, { mode: 0o600 });
  }

  finish(result: RunResult): Promise<void> {
    return this.#write(result);
  }

  async #write(result?: RunResult): Promise<void> {
    const text = `${JSON.stringify({ ...this.#header, result }, null, 2)}\n`;
    if (this.#path) await writePrivate(join(this.#path, 'run.json'), text);
  }
}

function parsed(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function statusOf({ result, pid }: Header): RunStatus {
  if (!result) return isAlive(pid) ? 'running' : 'interrupted';
  if (result.success) return 'succeeded';
  return result.error?.code === 'cancelled' || result.error?.code === 'stopped' ? 'cancelled' : 'failed';
}

const readHeader = async (settings: Settings, id: string): Promise<Header | undefined> =>
  header.safeParse(parsed(await readText(join(folderOfRun(settings, id), 'run.json')))).data;

const summaryOf = (id: string, run: Header): RunSummary => ({
  id,
  goal: run.goal,
  startedAt: run.startedAt,
  status: statusOf(run),
});

/** A run that was killed may end in half a line, which is passed over. */
async function readRunFiles(settings: Settings, id: string): Promise<{ run: Header; entries: Entry[] }> {
  const run = (await readHeader(settings, id)) ?? noRun(id);
  if (run.version > RUN_VERSION) fail('version_mismatch', `The run ${id} is from a later release.`, 'Update Tabsight.');
  const transcript = (await readText(join(folderOfRun(settings, id), 'transcript.jsonl'))) ?? '';
  return { run, entries: transcript.split('\n').flatMap((line) => (parsed(line) as Entry | undefined) ?? []) };
}

/** The newest first. */
export async function listRuns(settings: Settings, limit: number): Promise<RunSummary[]> {
  const names = await readdir(runsFolder(settings)).catch((error) =>
    errorCode(error) === 'ENOENT' ? [] : Promise.reject(error),
  );
  const ids = names.filter((name) => ID.test(name)).sort();
  const runs = await Promise.all(ids.slice(-limit).map(async (id) => ({ id, run: await readHeader(settings, id) })));
  return runs
    .flatMap(({ id, run }) => (run ? summaryOf(id, run) : []))
    .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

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

export const deleteRun = (settings: Settings, id: string): Promise<void> =>
  rm(folderOfRun(settings, id), { recursive: true, force: true });
