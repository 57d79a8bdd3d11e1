import { hash } from 'node:crypto';
import { LIMITS } from '../../../shared/limits.ts';
import type { Snapshot } from '../snapshot.ts';

/** Phase 4: what was read from a page is kept, in memory only, for as long as nothing at all in it changes. */

/** It covers the address, the scope, and every text and attribute, seen or not. */
export const fingerprintOf = ({ url, document }: Snapshot): string =>
  hash('sha256', `${url}\n${document.documentElement.outerHTML}`);

/** "3 hours ago" means another date after a while, though the page is the same. */
const KEPT_MS = 300_000;

export class ReadingCache<Reading> {
  readonly #entries = new Map<string, { reading: Reading; until: number }>();

  get(key: string): Reading | undefined {
    const entry = this.#entries.get(key);
    return entry && entry.until > Date.now() ? structuredClone(entry.reading) : undefined;
  }

  /** With no reading, the key is forgotten. */
  set(key: string, reading?: Reading): void {
    this.#entries.delete(key);
    if (reading) this.#entries.set(key, { reading: structuredClone(reading), until: Date.now() + KEPT_MS });
    for (const old of [...this.#entries.keys()].slice(0, -LIMITS.cachedExtractions)) this.#entries.delete(old);
  }
}
