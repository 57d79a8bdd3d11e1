import type { LeaseRecord } from './lease.ts';

/**
 * Leases are kept in session storage, which outlives a worker. A reload of the extension empties that and leaves the
 * tabs open, so who holds which tab is in local storage too.
 */

const VERSION = 1;
/** Writing competes with the reply for the browser's time, so what can be lost without harm waits a moment. */
const SAVE_DELAY_MS = 50;
/** A page may hold refs that were given out after the last write, so a new worker skips this many. */
const REF_MARGIN = 10_000;

let saving = false;
let outlined = '[]';

/** With no hosts in it, since it goes to disk. */
const outline = ({ session, client, incognito, tabs, current, lastTab, nextRef }: LeaseRecord): LeaseRecord => ({
  ...{ session, client, incognito, tabs, current, lastTab },
  nextRef: Math.ceil(nextRef / REF_MARGIN) * REF_MARGIN,
  granted: [],
  ranges: [],
  lastUsed: 0,
});

export function writeLeases(records: () => LeaseRecord[]): void {
  const write = (): void => void chrome.storage.session.set({ leases: records() });
  const outlines = records().flatMap((record) => (record.tabs.length ? outline(record) : []));
  if (JSON.stringify(outlines) !== outlined) {
    outlined = JSON.stringify(outlines);
    write();
    void chrome.storage.local.set({ leases: { version: VERSION, outlines } });
  } else if (!saving) {
    saving = true;
    setTimeout(() => {
      saving = false;
      write();
    }, SAVE_DELAY_MS);
  }
}

/** After a restart of the browser, an old id may be that of a tab of the user's. */
async function readOutlines(): Promise<LeaseRecord[]> {
  type Stored = { leases?: { version: number; outlines: LeaseRecord[] } };
  const { leases } = await chrome.storage.local.get<Stored>('leases');
  if (leases?.version !== VERSION || !leases.outlines.length) return [];
  const targets = await chrome.debugger.getTargets();
  return leases.outlines.map((record) => ({
    ...record,
    tabs: record.tabs.filter(({ id, target }) => targets.some((each) => each.tabId === id && each.id === target)),
    lastUsed: Date.now(),
  }));
}

/** The stored leases, less the tabs that closed while no worker was there to hear of it. */
export async function readLeases(): Promise<LeaseRecord[]> {
  const { leases = await readOutlines() } = await chrome.storage.session.get<{ leases?: LeaseRecord[] }>('leases');
  if (!leases.length) return [];
  outlined = '';
  const open = (await chrome.tabs.query({})).map(({ id }) => id);
  return leases.map((record) => {
    const tabs = record.tabs.filter(({ id }) => open.includes(id));
    const current = (tabs.find(({ number }) => number === record.current) ?? tabs.at(-1))?.number;
    return { ...record, tabs, current, nextRef: record.nextRef + (tabs.length ? REF_MARGIN : 0) };
  });
}
