import { hash } from 'node:crypto';
import { extname } from 'node:path';
import type { RunFile } from '../run-files.ts';
import type { ZipEntry } from '../zip.ts';

/** The run's files that a trace refers to. A name that is not one of them gives nothing. */
export class Resources {
  readonly #files: Map<string, RunFile>;
  readonly #used = new Map<string, string>();

  constructor(files: RunFile[]) {
    this.#files = new Map(files.map((file) => [file.name, file]));
  }

  find(name?: string): RunFile | undefined {
    return this.#files.get(name ?? '');
  }

  /** Puts the file in the trace, and gives its name there. */
  add(name?: string): string | undefined {
    const file = this.find(name);
    if (!file) return undefined;
    const key = hash('sha1', file.name) + extname(file.name).replace(/[^.\w]/g, '');
    this.#used.set(key, file.path);
    return key;
  }

  get entries(): ZipEntry[] {
    return [...this.#used].map(([key, path]) => ({ name: `resources/${key}`, path }));
  }
}
