import { hash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fail, messageOf } from '../../../shared/failure.ts';
import type { RowResult } from '../../../shared/flows.ts';
import { tryJson } from '../../../shared/text.ts';
import { errorCode, readText } from '../../store/files.ts';
import { withLock } from '../../store/locking.ts';
import { workFolder } from '../../store/places.ts';
import type { Settings } from '../../store/setting-table.ts';

const JOURNAL_VERSION = 1;
const LOCK_PATIENCE_MS = 9_000;

export type RowState = Pick<RowResult, 'status' | 'error' | 'url' | 'data'>;

const entry = z.union([
  z.looseObject({ version: z.number(), restart: z.boolean().optional() }),
  z.looseObject({ key: z.string(), status: z.enum(['done', 'failed', 'unknown', 'not_run']) }),
]);

const digest = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 20);

/** A row is known by its values and by how many such came before it, so rows may be added, mended or sorted. */
export function rowKeys(rows: Record<string, string>[]): string[] {
  const counts = new Map<string, number>();
  return rows.map((values) => {
    const own = digest(Object.entries(values).sort());
    counts.set(own, (counts.get(own) ?? 0) + 1);
    return `${own}-${counts.get(own)}`;
  });
}

/** A killed process may leave half a line, which is passed over. */
function statesIn(text: string, path: string): Map<string, RowState> {
  const states = new Map<string, RowState>();
  for (const line of text.split('\n')) {
    const read = entry.safeParse(tryJson(line)).data;
    if (!read) continue;
    const { version, restart, key, at: _at, ...state } = read;
    if (Number(version) > JOURNAL_VERSION)
      fail('version_mismatch', `${path} is from a later release.`, 'Update Tabsight.');
    if (restart) states.clear();
    if (typeof key === 'string') states.set(key, state as unknown as RowState);
  }
  return states;
}

/** What became of each row of one batch. A row is noted as `unknown` before it begins, and again when it ends. */
export interface Journal {
  earlier: ReadonlyMap<string, RowState>;
  note(key: string, state: RowState): Promise<void>;
}

export interface Batch {
  flowId: string;
  source: string;
  /** Forget what earlier runs did. */
  restart?: boolean;
}

/** Runs `work` with a batch's journal, which no other process may use meanwhile. An incognito session keeps none. */
export async function withJournal<T>(
  settings: Settings,
  batch: Batch,
  work: (journal: Journal) => Promise<T>,
): Promise<T> {
  if (settings.incognito) return work({ earlier: new Map(), note: async () => {} });
  const path = join(workFolder(settings), 'batches', `${batch.flowId}-${digest(batch.source)}.jsonl`);
  const locked = async (): Promise<T> => {
    const earlier = statesIn((await readText(path)) ?? '', path);
    await using file = await open(path, 'a', 0o600);
    const append = async (line: object, lead = ''): Promise<void> => {
      try {
        await file.appendFile(`${lead}${JSON.stringify({ ...line, at: new Date().toISOString() })}\n`);
        await file.datasync();
      } catch (error) {
        fail('save_failed', `${path} could not be written (${messageOf(error)}).`, 'Make room, and run it again.');
      }
    };
    await append({ version: JOURNAL_VERSION, restart: batch.restart || undefined }, '\n');
    return await work({
      earlier: batch.restart ? new Map() : earlier,
      note: (key, state) => append({ key, ...state }),
    });
  };
  return withLock(path, locked, LOCK_PATIENCE_MS).catch((error) =>
    errorCode(error) === 'ELOCKED'
      ? fail('not_allowed', 'Another process is running the flow for this file.', 'Wait for it, or stop it.')
      : Promise.reject(error),
  );
}
