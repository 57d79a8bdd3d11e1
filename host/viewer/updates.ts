/** A run as the page shows it: whole at first, and then only what it has gained. */

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { sumOf } from '../../shared/collections.ts';
import { RUN_FILES } from '../../shared/test-runs.ts';
import { tryJson } from '../../shared/text.ts';
import { audit } from '../runs/audit.ts';
import { folderOfRun, readHeader } from '../runs/store.ts';
import { readTestRun } from '../runs/test-runs.ts';
import type { Settings } from '../store/setting-table.ts';
import type { RunUpdate } from './api.ts';
import { findRunFile } from './run-file.ts';
import { consoleShape, entryShape, networkShape, sound, soundSummary } from './shapes.ts';

const LISTS = [RUN_FILES.transcript, RUN_FILES.console, RUN_FILES.network];
/** The state, the entries that were sent, and the bytes of the console and of the network. */
const CURSOR = /^([^_]*)_([^_]*)_(\d{1,15})_(\d{1,15})_(\d{1,15})$/;

/** `stamp` changes with any file, and when the run's process ends; `copies` when a list is written anew, as it is to hide a secret. */
async function stateOf(settings: Settings, id: string): Promise<{ stamp: string; copies: string }> {
  const folder = folderOfRun(settings, id);
  const names = [...LISTS, RUN_FILES.header, RUN_FILES.video];
  const files = await Promise.all(names.map((name) => stat(join(folder, name)).catch(() => undefined)));
  const header = await readHeader(settings, id);
  return {
    stamp: [header?.interrupted, ...files.map((file) => file && `${file.size}-${file.mtimeMs}`)].join(),
    copies: LISTS.map((_, at) => `${files[at]?.ino}-${files[at]?.birthtimeMs}`).join(),
  };
}

/** The lines from a byte onward. While the run is live, a last line with no end is left for next time. */
async function tail(
  path: string | undefined,
  start: number,
  live: boolean,
): Promise<{ lines: unknown[]; end: number }> {
  const bytes = path ? await buffer(createReadStream(path, { start })) : Buffer.alloc(0);
  const whole = live ? bytes.subarray(0, bytes.lastIndexOf('\n') + 1) : bytes;
  const lines = new TextDecoder().decode(whole).split('\n');
  return { lines: lines.filter((line) => line.trim()).map(tryJson), end: start + whole.length };
}

/** Undefined if nothing has changed since the cursor. */
export async function readUpdate(settings: Settings, id: string, cursor: string): Promise<RunUpdate | undefined> {
  const { stamp, copies } = await stateOf(settings, id);
  const [, earlierStamp, earlierCopies, ...places] = CURSOR.exec(cursor) ?? [];
  if (stamp === earlierStamp) return undefined;
  const run = await readTestRun(settings, id);
  const { entries: all, ...summary } = run;
  const live = run.status === 'running';
  // A run that has ended changes only by being edited, and then anywhere.
  const continues = live && copies === earlierCopies;
  const [sent = 0, consoleAt = 0, networkAt = 0] = continues ? places.map(Number) : [];
  const said = await tail(await findRunFile(settings, id, RUN_FILES.console), consoleAt, live);
  const asked = await tail(await findRunFile(settings, id, RUN_FILES.network), networkAt, live);
  const lists: Pick<RunUpdate, 'entries' | 'console' | 'network'> = {
    entries: sound(all.slice(sent), entryShape),
    console: sound(said.lines, consoleShape),
    network: sound(asked.lines, networkShape),
  };
  const read = all.slice(sent).length + said.lines.length + asked.lines.length;
  return {
    cursor: [stamp, copies, all.length, said.end, asked.end].join('_'),
    continues,
    summary: soundSummary(summary),
    audit: live || run.kind === 'goal' ? undefined : audit(run),
    hasVideo: (await findRunFile(settings, id, RUN_FILES.video)) !== undefined,
    ...lists,
    damaged: read - sumOf(Object.values(lists), ({ length }) => length),
  };
}
