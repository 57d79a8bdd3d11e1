import { hasCode } from '../../../shared/failure.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { underSiteRules } from '../guard/visit.ts';
import { navigate } from '../navigate.ts';
import { discard, startAfresh } from '../tabs/recovery.ts';
import type { Work } from '../work.ts';
import { goBare } from './bare.ts';
import type { Condition } from './condition.ts';

const TIMEOUTS = { navigation: 15_000, action: 5_000 };

/** Makes the tab fit to leave its page, and gives the address to go to. */
export async function clearTheWay(work: Work, condition: Condition, url: string): Promise<string> {
  const { lease, tab } = work;
  if (condition === 'stuck') await discard(lease, tab);
  if (tab.attached || (condition === 'bare' && (url === 'back' || url === 'forward'))) return url;
  const { url: shown = '' } = await chrome.tabs.get(tab.id);
  // A policy may forbid the debugger everywhere.
  await startAfresh(work).catch((error) => (hasCode(error, 'debugger_refused') ? goBare(work) : Promise.reject(error)));
  return url === 'reload' && isWebUrl(shown) ? shown : url;
}

/** Asks for the page by its address, since a reload would send a form again. */
export async function loadAgain(work: Work, condition: Condition): Promise<void> {
  const { url: shown = '' } = await chrome.tabs.get(work.tab.id);
  const url = await clearTheWay(work, condition, isWebUrl(shown) ? shown : 'about:blank');
  const params = { url, timeouts: TIMEOUTS };
  await underSiteRules(work, { method: 'navigate', params }, () => navigate(work, params)).catch((error) =>
    hasCode(error, 'http_error') ? undefined : Promise.reject(error),
  );
}
