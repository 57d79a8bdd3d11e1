import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { ResearchResult } from '../../shared/research.ts';
import { clip, tidy } from '../../shared/text.ts';
import { ID, idAt } from '../runs/store.ts';
import { REMOVAL, writePrivate } from '../store/files.ts';
import { workFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import type { PageText } from './sources/source.ts';
import type { ShelvedPage } from './text/chunks.ts';

const TITLE_CHARS = 200;

export const researchFolder = (settings: Settings): string => join(workFolder(settings), 'research');

/** The folder of one research. An incognito session has none, and one that cannot be written costs only a note. */
export class Shelf {
  readonly id = idAt(new Date().toISOString());
  readonly pages: ShelvedPage[] = [];
  folder?: string;
  fault?: string;
  readonly #root: string;

  constructor(settings: Settings) {
    this.#root = researchFolder(settings);
    this.folder = settings.incognito ? undefined : join(this.#root, this.id);
  }

  /** Its text is flattened already. */
  async put({ url, title, via, text }: PageText): Promise<ShelvedPage> {
    const file = `pages/${this.pages.length + 1}.txt`;
    const page = { url, title: clip(tidy(title), TITLE_CHARS), via, file, text };
    this.pages.push(page);
    await this.#write(file, text);
    return page;
  }

  /** Stores the result, and removes the oldest research past the number that is kept. */
  async finish(result: ResearchResult): Promise<void> {
    await this.#write('result.json', `${JSON.stringify(result, null, 2)}\n`);
    if (!this.folder) return;
    const others = (await readdir(this.#root)).filter((name) => ID.test(name) && name !== this.id).sort();
    const old = others.slice(0, -(LIMITS.keptResearch - 1));
    await Promise.allSettled(old.map((name) => rm(join(this.#root, name), REMOVAL)));
  }

  async #write(file: string, text: string): Promise<void> {
    if (!this.folder) return;
    await writePrivate(join(this.folder, file), text).catch((error) => {
      [this.folder, this.fault] = [undefined, `The pages could not be stored (${messageOf(error)}).`];
    });
  }
}
