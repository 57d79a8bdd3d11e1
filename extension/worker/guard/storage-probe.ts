import { hasCode } from '../../../shared/failure.ts';
import { send } from '../tabs/cdp.ts';
import type { Tab } from '../tabs/tab.ts';
import { command, type Page, withPage } from '../work.ts';
import { noteStorage, storageUnknown } from './signed-in.ts';

interface Finding {
  origin: string;
  held: boolean;
}

const WORLD = 'tabsight-storage';

/** Runs in a page, apart from its scripts. It looks once for each document, so the first look is the one that counts. */
function findStorage(): Promise<Finding> | undefined {
  if (window !== top) return undefined;
  const look = async (): Promise<boolean> =>
    localStorage.length > 0 || Boolean(navigator.serviceWorker?.controller) || (await indexedDB.databases()).length > 0;
  const world = globalThis as { tabsightStorage?: Promise<Finding> };
  // A document that may have no storage throws.
  world.tabsightStorage ??= look()
    .catch(() => false)
    .then((held) => ({ origin: location.origin, held }));
  return world.tabsightStorage;
}

const SOURCE = `(${findStorage})()`;

/** How many documents each tab had shown when the debugger began to look at new ones. */
const watchedFrom = new WeakMap<Tab, number>();

/** Has each new document of the tab looked at before its own scripts can store anything. */
export function probeNewDocuments(tab: Tab): Promise<unknown> {
  watchedFrom.set(tab, tab.loading.commits);
  return send(tab.id, 'Page.addScriptToEvaluateOnNewDocument', { source: SOURCE, worldName: WORLD });
}

/** For a tab without the debugger. A page's scripts may be quicker, which costs a needless question. */
export async function probeNow(tabId: number): Promise<Finding | undefined> {
  const [answer] = await chrome.scripting.executeScript({
    target: { tabId },
    func: findStorage,
    injectImmediately: true,
  });
  return answer?.result ?? undefined;
}

async function firstLook(page: Page): Promise<Finding | undefined> {
  const { tab } = page;
  if (!tab.attached || tab.loading.commits === (watchedFrom.get(tab) ?? tab.loading.commits))
    return withPage(page, () => probeNow(tab.id));
  const world = await command(page, 'Page.createIsolatedWorld', { frameId: tab.loading.frameId, worldName: WORLD });
  const asked = { expression: SOURCE, contextId: world.executionContextId, awaitPromise: true, returnByValue: true };
  return (await command(page, 'Runtime.evaluate', asked)).result.value;
}

/** Finds out whether the origin of the page in the tab had storage, unless that is known. */
export async function learnStorage(page: Page, url: string): Promise<void> {
  if (!storageUnknown(page.lease, new URL(url))) return;
  // A page that is gone, or shut by a dialog, cannot be read either.
  const finding = await firstLook(page).catch((error) =>
    page.signal.aborted || hasCode(error, 'tab_closed') ? Promise.reject(error) : undefined,
  );
  const origin = finding && URL.canParse(finding.origin) && new URL(finding.origin);
  if (origin && storageUnknown(page.lease, origin)) noteStorage(page.lease, origin, finding.held);
}
