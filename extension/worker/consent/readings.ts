import browser from 'webextension-polyfill';
import { fromBase64, toBase64 } from '../../../shared/base64.ts';
import { LIMITS } from '../../../shared/limits.ts';

/** The fingerprints of what one session has read on one site, oldest first. */
export interface Reading {
  session: string;
  site: string;
  prints: Set<number>;
}

interface Stored extends Omit<Reading, 'prints'> {
  version: number;
  at: number;
  /** Base64 of doubles. Session storage counts several times as much for a list of numbers. */
  prints: string;
}

const VERSION = 1;
const PREFIX = 'read ';

/** The one that was added to last comes last. */
const readings = new Map<string, Reading>();
let loaded: Promise<void> | undefined;

const pack = (prints: Set<number>): string => toBase64(new Uint8Array(Float64Array.from(prints).buffer));
const unpack = (packed: string): Set<number> => new Set(new Float64Array(fromBase64(packed).buffer));

/** Session storage outlives this worker, and is never written to disk. */
async function load(): Promise<void> {
  const stored = Object.entries((await browser.storage.session.get(null)) as Record<string, Stored>)
    .filter(([key, value]) => key.startsWith(PREFIX) && value.version === VERSION)
    .sort(([, a], [, b]) => a.at - b.at);
  for (const [key, { session, site, prints }] of stored) readings.set(key, { session, site, prints: unpack(prints) });
}

export async function readingsOf(session: string): Promise<Reading[]> {
  loaded ??= load();
  await loaded;
  return [...readings.values()].filter((reading) => reading.session === session);
}

function dropOldest(): void {
  let total = [...readings.values()].reduce((sum, { prints }) => sum + prints.size, 0);
  for (const [key, { prints }] of readings) {
    if (total <= LIMITS.fingerprints) return;
    total -= prints.size;
    readings.delete(key);
    void browser.storage.session.remove(key);
  }
}

export async function addReading(session: string, site: string, found: number[]): Promise<void> {
  const prints = (await readingsOf(session)).find((reading) => reading.site === site)?.prints ?? new Set();
  if (found.every((print) => prints.has(print))) return;
  for (const print of found) {
    prints.delete(print);
    prints.add(print);
  }
  for (const print of prints) {
    if (prints.size <= LIMITS.fingerprintsPerSite) break;
    prints.delete(print);
  }
  const key = `${PREFIX}${session} ${site}`;
  readings.delete(key);
  readings.set(key, { session, site, prints });
  dropOldest();
  const stored: Stored = { version: VERSION, at: Date.now(), session, site, prints: pack(prints) };
  void browser.storage.session.set({ [key]: stored });
}
