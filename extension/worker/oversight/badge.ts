import browser from 'webextension-polyfill';
import { openQuestions } from '../guard/questions.ts';
import { currentJob } from '../jobs/current.ts';
import { recordingState } from '../jobs/recording.ts';
import { allLeases } from '../tabs/leases.ts';
import type { Tab } from '../tabs/tab.ts';
import { isStopped } from './stop.ts';

interface Badge {
  text: string;
  color: string;
  title: string;
}

/** Most calls are over sooner, and would only make the badge flicker. */
const PAINT_DELAY_MS = 100;

const RECORDING: Badge = { text: 'REC', color: '#b3261e', title: 'Tabsight is recording a demonstration' };

let due = false;
let painted = '';
let paintedOnTabs = new Map<number, string>();

/** What needs the user, and so shows on every tab. */
function alarm(): Badge | undefined {
  const { length } = openQuestions();
  if (isStopped()) return { text: 'OFF', color: '#b3261e', title: 'Tabsight is stopped' };
  if (!length) return recordingState()?.ended === false ? RECORDING : undefined;
  const waiting = length === 1 ? 'a question waits' : `${length} questions wait`;
  return { text: length === 1 ? '?' : `${length}?`, color: '#a24400', title: `Tabsight: ${waiting} for you` };
}

/** The popup's run, until the user has seen how it ended. */
function news(): Badge | undefined {
  const { status, unseen } = currentJob() ?? {};
  if (status === 'running') return { text: '•••', color: '#4353e8', title: 'Tabsight: your run is under way' };
  if (!unseen) return undefined;
  return status === 'succeeded'
    ? { text: '✓', color: '#11703c', title: 'Tabsight: your run is done' }
    : { text: '!', color: '#a24400', title: 'Tabsight: your run did not finish' };
}

function tally({ length }: Tab[]): Badge {
  const title = length ? `Tabsight: ${length === 1 ? 'one tab' : `${length} tabs`} in use` : 'Tabsight';
  return { text: length ? String(length) : '', color: '#4353e8', title };
}

function paint(): void {
  due = false;
  const [held, urgent] = [allLeases().flatMap((lease) => lease.tabs), alarm()];
  const { text, color, title } = urgent ?? news() ?? tally(held);
  if (title !== painted) {
    void browser.action.setBadgeText({ text });
    void browser.action.setBadgeBackgroundColor({ color });
    void browser.action.setTitle({ title });
  }
  const onTabs = new Map(held.map(({ id, busy }) => [id, urgent?.text ?? (busy ? '•••' : 'AI')]));
  for (const tabId of new Set([...paintedOnTabs.keys(), ...onTabs.keys()])) {
    const own = onTabs.get(tabId) ?? null;
    // The tab may have closed.
    if (own !== paintedOnTabs.get(tabId)) browser.action.setBadgeText({ tabId, text: own }).catch(() => {});
  }
  [painted, paintedOnTabs] = [title, onTabs];
}

export function updateBadge(): void {
  if (!due) setTimeout(paint, PAINT_DELAY_MS);
  due = true;
}

/** Chrome wipes a tab's own badge when the tab loads another page. */
export function restoreBadge(tabId: number): void {
  if (!paintedOnTabs.has(tabId)) return;
  paintedOnTabs.set(tabId, '');
  updateBadge();
}
