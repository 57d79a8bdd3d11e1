import browser from 'webextension-polyfill';
import { LIMITS } from '../../../shared/limits.ts';
import type { Activity } from '../../../shared/panel.ts';
import { announceChange } from '../changes.ts';

const VERSION = 1;
/** Writing competes with replies for the browser's time, so many entries share one write. */
const SAVE_DELAY_MS = 250;

/** The newest first. */
let entries: Activity[] = [];
let saving = false;

export async function loadActivity(): Promise<void> {
  const stored = (await browser.storage.session.get('activity')).activity as { entries: Activity[] } | undefined;
  entries = [...entries, ...(stored?.entries ?? [])].slice(0, LIMITS.activityEntries);
}

function replace(changed: Activity[]): void {
  entries = changed.slice(0, LIMITS.activityEntries);
  announceChange();
  if (saving) return;
  saving = true;
  setTimeout(() => {
    saving = false;
    void browser.storage.session.set({ activity: { version: VERSION, entries } });
  }, SAVE_DELAY_MS);
}

export const recentActivity = (): Activity[] => entries;

export const clearActivity = (): void => replace([]);

/** Repeats are counted, so that an agent that tries one thing over and over does not push the rest out. */
export function logActivity(entry: Omit<Activity, 'at' | 'times'>): void {
  const [last, ...older] = entries;
  const repeats = last && (['client', 'what', 'site', 'outcome'] as const).every((key) => last[key] === entry[key]);
  replace([{ ...entry, at: Date.now(), times: repeats ? last.times + 1 : 1 }, ...(repeats ? older : entries)]);
}
