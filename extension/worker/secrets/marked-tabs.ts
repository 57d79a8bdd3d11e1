import { fail } from '../../../shared/failure.ts';

/**
 * The tabs in which a secret was filled. A reload of the extension forgets the secrets, which are never written to
 * disk, so the ids of the documents that may show them are; those documents are locked from then on.
 */

const VERSION = 1;
/** More than a tab's back-forward cache holds. */
const KEPT_DOCUMENTS = 20;

/** The ids of top documents, by Chrome's id of their tab. */
type Documents = Record<number, string[]>;

interface State {
  marked: Documents;
  locked: Documents;
}

let state: State = { marked: {}, locked: {} };

function save(): Promise<unknown> {
  const { marked, locked } = state;
  const documents: Documents = { ...locked };
  for (const id of Object.keys(marked).map(Number)) documents[id] = [...(locked[id] ?? []), ...(marked[id] ?? [])];
  return Promise.all([
    chrome.storage.session.set({ secretTabs: state }),
    chrome.storage.local.set({ secretTabs: { version: VERSION, documents } }),
  ]);
}

export async function loadMarkedTabs(): Promise<void> {
  const { secretTabs: kept } = await chrome.storage.session.get<{ secretTabs?: State }>('secretTabs');
  if (kept) {
    state = kept;
    return;
  }
  const { secretTabs } = await chrome.storage.local.get<{ secretTabs?: { documents: Documents } }>('secretTabs');
  if (!secretTabs) return;
  const open = (await chrome.tabs.query({})).map(({ id }) => String(id));
  state.locked = Object.fromEntries(Object.entries(secretTabs.documents).filter(([id]) => open.includes(id)));
  await save();
}

const topDocument = async (tabId: number): Promise<string> =>
  (await chrome.webNavigation.getFrame({ tabId, frameId: 0 }).catch(() => undefined))?.documentId ?? '';

function note(tabId: number, documentId: string): Promise<unknown> {
  state.marked[tabId] = [...new Set([...(state.marked[tabId] ?? []), documentId])].slice(-KEPT_DOCUMENTS);
  return save();
}

export const markTab = async (tabId: number): Promise<unknown> => note(tabId, await topDocument(tabId));

export const isMarked = (tabId: number): boolean => tabId in state.marked;

export const isLocked = async (tabId: number): Promise<boolean> =>
  Boolean(state.locked[tabId]?.includes(await topDocument(tabId)));

export async function requireUnlocked(tabId: number): Promise<void> {
  if (!(await isLocked(tabId))) return;
  fail(
    'tab_locked',
    'A secret was filled in this tab, and the extension can no longer mask it because it was reloaded.',
    'Navigate to the address of another page, or close the tab.',
  );
}

export function followMarkedTabs(ready: Promise<unknown>): void {
  chrome.webNavigation.onCommitted.addListener(async ({ tabId, frameId, documentId }) => {
    await ready;
    if (!frameId && isMarked(tabId)) await note(tabId, documentId);
  });
  // A script can reach the page that opened its own.
  chrome.webNavigation.onCreatedNavigationTarget.addListener(async ({ sourceTabId, tabId }) => {
    await ready;
    if (!isMarked(sourceTabId)) return;
    state.marked[tabId] ??= [];
    await markTab(tabId);
  });
  chrome.tabs.onReplaced.addListener(async (tabId, formerId) => {
    await ready;
    if (isMarked(formerId)) await markTab(tabId);
  });
  chrome.tabs.onRemoved.addListener(async (tabId) => {
    await ready;
    if (!isMarked(tabId) && !state.locked[tabId]) return;
    delete state.marked[tabId];
    delete state.locked[tabId];
    await save();
  });
}
