import { randomBytes } from 'node:crypto';
import { appendFile, rm, stat, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import type { RecordedStep, Recording } from '../../shared/recording.ts';
import type { RunEvent, RunRecord, RunResult, RunStatus, RunSummary } from '../../shared/runs.ts';
import {
  RUN_FILES,
  type RunSubfolder,
  type TestEntry,
  type TestSummary,
  type TestVerdict,
} from '../../shared/test-runs.ts';
import { tryJson } from '../../shared/text.ts';
import { Queue } from '../../shared/waiting.ts';
import { namesIn, REMOVAL, readText, writePrivate } from '../store/files.ts';
import { expandPath, workFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { birthOf, isAlive, TOUCH_MS } from './liveness.ts';

const RUN_VERSION = 1;

/** A line of the transcript. */
export type Entry = RunEvent | TestEntry | { type: 'start'; url: string } | { type: 'recorded'; step: RecordedStep };

export const ID = /^\d{8}-\d{6}-[0-9a-f]{4}$/;
const EVENTS = ['plan', 'task', 'step', 'said', 'note'];

const header = z.looseObject({
  version: z.number(),
  goal: z.string(),
  startedAt: z.string(),
  /** The process that is at work on it. */
  pid: z.int(),
  birth: z.string().optional(),
  /** That process gave it up unfinished. */
  interrupted: z.boolean().optional(),
  kind: z.enum(['goal', 'test']).default('goal'),
  url: z.string().optional(),
  replayOf: z.string().optional(),
  viewport: z.object({ width: z.number(), height: z.number() }).optional(),
  /** A goal ends with a result, and a test with a verdict. */
  result: z.custom<RunResult>().optional(),
  verdict: z.custom<TestVerdict>().optional(),
});
export type Header = z.output<typeof header>;
export type RunDetails = Partial<Pick<TestSummary, 'kind' | 'url' | 'replayOf' | 'viewport'>>;

/** Ids sort by time. */
export const idAt = (iso: string): string =>
  `${iso.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${randomBytes(2).toString('hex')}`;

export const runsFolder = (settings: Settings): string =>
  settings.runsFolder ? expandPath(settings.runsFolder) : join(workFolder(settings), 'runs');

const noRun = (id: string): never =>
  fail('not_found', `No run has the id ${JSON.stringify(id)}.`, 'Give the `id` of a result.');

export const folderOfRun = (settings: Settings, id: string): string =>
  ID.test(id) ? join(runsFolder(settings), id) : noRun(id);

/** A run's folder while it is written, in the order of the calls. An incognito session leaves none. */
export class RunFolder {
  readonly id: string;
  readonly path?: string;
  /** Hears of each write that fails. */
  onFailure?: (error: unknown) => void;
  readonly #header: Header;
  readonly #writing = new Queue();
  #touching?: NodeJS.Timeout;

  private constructor(settings: Settings, goal: string, details: RunDetails) {
    const startedAt = new Date().toISOString();
    this.id = idAt(startedAt);
    this.path = settings.incognito ? undefined : folderOfRun(settings, this.id);
    this.#header = {
      version: RUN_VERSION,
      kind: 'goal',
      goal,
      startedAt,
      pid: process.pid,
      birth: birthOf(process.pid),
      ...details,
    };
  }

  static async create(settings: Settings, goal: string, details: RunDetails = {}): Promise<RunFolder> {
    const folder = new RunFolder(settings, goal, details);
    await folder.amend({});
    const touch = (path: string): Promise<void> => utimes(path, new Date(), new Date()).catch(() => {});
    if (!folder.#header.birth)
      folder.#touching = setInterval(() => folder.#write(RUN_FILES.header, touch), TOUCH_MS).unref();
    return folder;
  }

  append(entry: Entry): Promise<void> {
    return this.appendTo(RUN_FILES.transcript, `${JSON.stringify({ at: new Date().toISOString(), ...entry })}\n`);
  }

  appendTo(file: string, data: string | Uint8Array): Promise<void> {
    return this.#write(file, (path) => appendFile(path, data, { mode: 0o600 }));
  }

  /** Writes a whole file, or none of it. */
  save(
    file: `${RunSubfolder}/${string}` | (typeof RUN_FILES)[keyof typeof RUN_FILES],
    data: string | Uint8Array,
  ): Promise<void> {
    return this.#write(file, (path) => writePrivate(path, data));
  }

  /** Replaces a file's text, if there is such a file and `change` changes it. */
  rewrite(file: string, change: (text: string) => string): Promise<void> {
    return this.#write(file, async (path) => {
      const text = await readText(path);
      const changed = text && change(text);
      if (changed && changed !== text) await writePrivate(path, changed);
    });
  }

  amend(change: RunDetails & Partial<Pick<Header, 'goal' | 'result' | 'verdict' | 'interrupted'>>): Promise<void> {
    if (change.result ?? change.verdict ?? change.interrupted) clearInterval(this.#touching);
    const text = `${JSON.stringify(Object.assign(this.#header, change), null, 2)}\n`;
    // A full disk has no room for a second copy, but the block that the header lies in has.
    return this.#write(RUN_FILES.header, (path) =>
      writePrivate(path, text).catch((error) =>
        writeFile(path, text, { flag: 'r+' }).catch(() => Promise.reject(error)),
      ),
    );
  }

  /** Resolves when all that has been handed in is written, or has failed. */
  written(): Promise<void> {
    return this.#writing.run(async () => {});
  }

  finish(result: RunResult): Promise<void> {
    return this.amend({ result });
  }

  #write(file: string, write: (path: string) => Promise<void>): Promise<void> {
    const { path } = this;
    const writing = this.#writing.run(async () => (path ? write(join(path, file)) : undefined));
    if (this.onFailure) writing.catch(this.onFailure);
    return writing;
  }
}

function statusOf({ result, interrupted }: Header): RunStatus {
  if (!result) return interrupted ? 'interrupted' : 'running';
  if (result.success) return 'succeeded';
  return result.error?.code === 'cancelled' || result.error?.code === 'stopped' ? 'cancelled' : 'failed';
}

/** An unfinished run whose process has gone is given as `interrupted`. */
export async function readHeader(settings: Settings, id: string): Promise<Header | undefined> {
  const path = join(folderOfRun(settings, id), RUN_FILES.header);
  const run = header.safeParse(tryJson(await readText(path))).data;
  if (!run || run.result || run.verdict || run.interrupted) return run;
  const touchedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
  return { ...run, interrupted: !isAlive(run, touchedAt) };
}

const summaryOf = (id: string, run: Header): RunSummary => ({
  id,
  goal: run.goal,
  startedAt: run.startedAt,
  status: statusOf(run),
});

/** A run that was killed may end in half a line, which is passed over. */
export async function readLines<Line>(settings: Settings, id: string, file: string): Promise<Line[]> {
  const text = (await readText(join(folderOfRun(settings, id), file))) ?? '';
  return text.split('\n').flatMap((line) => (tryJson(line) as Line | undefined) ?? []);
}

export async function readRunFiles(settings: Settings, id: string): Promise<{ run: Header; entries: Entry[] }> {
  const run = (await readHeader(settings, id)) ?? noRun(id);
  if (run.version > RUN_VERSION) fail('version_mismatch', `The run ${id} is from a later release.`, 'Update Tabsight.');
  return { run, entries: await readLines(settings, id, RUN_FILES.transcript) };
}

/** The names of the runs' folders, whether or not their headers can be read. */
export async function runIds(settings: Settings): Promise<string[]> {
  const names = await namesIn(runsFolder(settings));
  return names.filter((name) => ID.test(name));
}

/** Every run of either kind, the newest first. */
export async function readHeaders(settings: Settings): Promise<{ id: string; run: Header }[]> {
  const runs: { id: string; run: Header }[] = [];
  for (const id of await runIds(settings)) {
    const run = await readHeader(settings, id);
    if (run) runs.push({ id, run });
  }
  return runs.sort((a, b) => b.run.startedAt.localeCompare(a.run.startedAt));
}

/** What `read` makes of the newest ids, until there are `limit`. The older ones are left unread. */
export async function newest<Found>(
  ids: string[],
  limit: number,
  read: (id: string) => Promise<Found | undefined>,
): Promise<Found[]> {
  const found: Found[] = [];
  for (const id of ids.toSorted().reverse()) {
    if (found.length >= limit) break;
    const each = await read(id);
    if (each) found.push(each);
  }
  return found;
}

/** The latest runs of goals. */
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

export const deleteRun = (settings: Settings, id: string): Promise<void> => rm(folderOfRun(settings, id), REMOVAL);
