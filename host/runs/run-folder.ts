import { appendFile, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunResult } from '../../shared/runs.ts';
import { RUN_FILES, type RunSubfolder, type TestSummary } from '../../shared/test-runs.ts';
import { Queue } from '../../shared/waiting.ts';
import { readText, writePrivate } from '../store/files.ts';
import type { Settings } from '../store/setting-table.ts';
import { birthOf, TOUCH_MS } from './liveness.ts';
import { type Entry, folderOfRun, type Header, idAt, RUN_VERSION } from './store.ts';

export type RunDetails = Partial<Pick<TestSummary, 'kind' | 'url' | 'replayOf' | 'viewport'>>;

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
