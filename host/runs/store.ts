import { randomBytes } from 'node:crypto';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import type { RecordedStep } from '../../shared/recording.ts';
import type { RunEvent, RunResult } from '../../shared/runs.ts';
import { RUN_FILES, type TestEntry, type TestVerdict } from '../../shared/test-runs.ts';
import { tryJson } from '../../shared/text.ts';
import { namesIn, REMOVAL, readText } from '../store/files.ts';
import { expandPath, workFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { isAlive } from './liveness.ts';

export const RUN_VERSION = 1;

/** A line of the transcript. */
export type Entry = RunEvent | TestEntry | { type: 'start'; url: string } | { type: 'recorded'; step: RecordedStep };

export const ID = /^\d{8}-\d{6}-[0-9a-f]{4}$/;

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

/** Ids sort by time. */
export const idAt = (iso: string): string =>
  `${iso.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${randomBytes(2).toString('hex')}`;

export const runsFolder = (settings: Settings): string =>
  settings.runsFolder ? expandPath(settings.runsFolder) : join(workFolder(settings), 'runs');

const noRun = (id: string): never =>
  fail('not_found', `No run has the id ${JSON.stringify(id)}.`, 'Give the `id` of a result.');

export const folderOfRun = (settings: Settings, id: string): string =>
  ID.test(id) ? join(runsFolder(settings), id) : noRun(id);

/** An unfinished run whose process has gone is given as `interrupted`. */
export async function readHeader(settings: Settings, id: string): Promise<Header | undefined> {
  const path = join(folderOfRun(settings, id), RUN_FILES.header);
  const run = header.safeParse(tryJson(await readText(path))).data;
  if (!run || run.result || run.verdict || run.interrupted) return run;
  const touchedAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0;
  return { ...run, interrupted: !isAlive(run, touchedAt) };
}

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

export const deleteRun = (settings: Settings, id: string): Promise<void> => rm(folderOfRun(settings, id), REMOVAL);
