import { fail, hasCode, TabsightError } from '../../shared/failure.ts';
import type { Observation } from '../../shared/page-model.ts';
import type { Params } from '../../shared/protocol/methods.ts';
import { isMove, isWebUrl } from '../../shared/urls.ts';
import { abortable, tryWithin } from '../../shared/waiting.ts';
import { awaitDownloads, downloadLines, pdfNotes } from './downloads.ts';
import { waitUntilDrawn } from './drawn.ts';
import { suspensionOf } from './faults/suspension.ts';
import { loadFailure } from './load-failure.ts';
import { glance, observe } from './observe/observe.ts';
import { send } from './tabs/cdp.ts';
import { clearIncidents } from './tabs/incidents.ts';
import { isFrozen, prepareToLeave } from './tabs/leaving.ts';
import { LOST, lostDebugger, regain, startAfresh } from './tabs/recovery.ts';
import type { Tab } from './tabs/tab.ts';
import type { Work } from './work.ts';

const ERROR_PAGE_TOKENS = 150;
const MAX_DIALOGS = 10;
/** Chrome's own error page follows the failure by a moment. */
const ERROR_PAGE_MS = 1_000;

async function departBare({ id }: Tab, url: string): Promise<undefined> {
  if (!isMove(url)) return void (await chrome.tabs.update(id, { url }));
  const move = { reload: chrome.tabs.reload, back: chrome.tabs.goBack, forward: chrome.tabs.goForward }[url];
  await move(id).catch(() => fail('no_history', `There is no page to go ${url} to.`, 'Navigate to a URL.'));
}

/** Starts the navigation, and gives Chrome's error if it fails at once. */
async function depart(tab: Tab, url: string): Promise<string | undefined> {
  if (tab.standIn) return departBare(tab, url);
  if (!isMove(url)) return (await send(tab.id, 'Page.navigate', { url })).errorText;
  if (url === 'reload') return void (await send(tab.id, 'Page.reload'));
  const { entries, currentIndex } = await send(tab.id, 'Page.getNavigationHistory');
  const entry = entries[currentIndex + (url === 'back' ? -1 : 1)];
  if (!entry || !isWebUrl(entry.url)) fail('no_history', `There is no page to go ${url} to.`, 'Navigate to a URL.');
  return void (await send(tab.id, 'Page.navigateToHistoryEntry', { entryId: entry.id }));
}

/** Gets the tab off its old page, whatever dialogs that raises, and says what was answered. */
async function leave(work: Work, url: string, until: number): Promise<{ error?: string; notes: string[] }> {
  const { tab, lease, signal } = work;
  const notes = new Set(await prepareToLeave(work));
  await suspensionOf(lease.record.session);
  signal.throwIfAborted();
  let dialogs = 0;
  const answerDialog = async (accept: boolean): Promise<void> => {
    notes.add(accept ? 'left a page that warned of unsaved changes' : 'dismissed a dialog');
    await send(tab.id, 'Page.handleJavaScriptDialog', { accept }).catch(() => {});
  };
  const { loading } = tab;
  const [commits, moves] = [loading.commits, loading.moves];
  let outcome: { error?: string; at: number } | undefined;
  let thrown: unknown;
  depart(tab, url).then(
    (error) => {
      outcome = { error, at: Date.now() };
    },
    (error) => {
      thrown = error;
    },
  );
  try {
    for (; tab.clock.now() < until; await abortable(tab.nextEvent(5), signal)) {
      if (!lease.tabs.includes(tab)) throw new TabsightError(LOST);
      if (thrown) throw thrown;
      const arrived = loading.commits > commits || (loading.moves > moves && !loading.pending && outcome);
      if (arrived) return { notes: [...notes] };
      if (outcome?.error && (outcome.error === 'net::ERR_ABORTED' || Date.now() - outcome.at > ERROR_PAGE_MS))
        return { error: outcome.error, notes: [] };
      if (tab.dialog && ++dialogs > MAX_DIALOGS)
        fail('navigation_failed', 'The page opens dialogs without end.', 'Close its tab with browser_tabs.');
      if (tab.dialog) await answerDialog(tab.dialog.type === 'beforeunload');
    }
    if (await isFrozen(work))
      fail('timeout', 'The page in the tab froze as it was being left.', 'Navigate again, which ends it.');
    return fail(
      'timeout',
      'The site did not answer in time; the tab stays where it was.',
      'Try again, or raise --navigation-timeout.',
    );
  } catch (error) {
    // A call that has been given up must not navigate later.
    await tryWithin(ERROR_PAGE_MS, send(tab.id, 'Page.stopLoading'));
    throw error;
  }
}

async function httpFailure(work: Work, status: number): Promise<never> {
  const { text } = await observe(work, { scope: 'view', budget: ERROR_PAGE_TOKENS });
  const advice =
    status === 401 || status === 403
      ? 'The user may have to sign in.'
      : status >= 500 || status === 429
        ? 'Try again later.'
        : 'Check the address.';
  return fail(
    'http_error',
    `The site answered with HTTP ${status}.`,
    `${advice} Its page is open in tab ${work.tab.number}.`,
    text,
  );
}

/** Where the debugger is dropped on the way, it is brought back to whatever the tab has arrived at. */
async function arrive(work: Work, url: string, until: number): Promise<{ error?: string; notes: string[] }> {
  const from = work.tab.loading.commits;
  let notes: string[] = [];
  try {
    const left = await leave(work, url, until);
    if (left.error) return left;
    notes = left.notes;
    work.onProgress('waiting for the page to draw');
    return {
      notes:
        (await waitUntilDrawn(work, until - work.tab.clock.now())) === 'drawn' ? notes : [...notes, 'still loading'],
    };
  } catch (error) {
    if (hasCode(error, 'dialog_open')) return { notes };
    if (!lostDebugger(error) || !(await regain(work, until - work.tab.clock.now()))) throw error;
    return { notes, error: work.tab.loading.commits === from && url !== 'reload' ? 'net::ERR_ABORTED' : undefined };
  }
}

export async function navigate(work: Work, { url, budget, timeouts }: Params<'navigate'>): Promise<Observation> {
  const { tab } = work;
  const { loading } = tab;
  const started = Date.now();
  const until = tab.clock.now() + timeouts.navigation;
  const incidents = clearIncidents(tab);
  if (url === 'about:blank' && loading.url === url && !tab.crashed) return glance(work);
  work.onProgress(`opening ${isMove(url) ? url : new URL(url).host || url}`);
  if (!tab.dialog) tab.resume();
  if (loading.error?.includes('CERT') && !isMove(url)) await startAfresh(work);
  tab.traffic.begin();
  try {
    const { error, notes } = await arrive(work, url, until);
    if (error) {
      incidents.addresses.add(url);
      const downloads = await awaitDownloads(work, started, timeouts.navigation);
      if (!downloads.length) throw new TabsightError(loadFailure(error, url));
      if (incidents.pdf) incidents.pdf.opened = true;
      const remarks = ['the address is a download; the tab stays where it was', ...pdfNotes(tab), ...incidents.prompts];
      return {
        ...(await glance(work, remarks)),
        text: downloadLines(downloads).join('\n'),
        downloads,
      };
    }
    if (incidents.signIn && (loading.status === 401 || loading.error || notes.includes('still loading'))) {
      fail(
        'browser_prompt',
        "The site asks for an HTTP sign-in, in Chrome's own prompt.",
        `Ask the user to sign in, in tab ${tab.number}.`,
      );
    }
    if (loading.status && loading.status >= 400) await httpFailure(work, loading.status);
    if (loading.error) throw new TabsightError(loadFailure(loading.error, loading.url));
    const seen = budget ? await observe(work, { scope: 'view', budget }) : await glance(work);
    return { ...seen, notes: [...notes, ...seen.notes] };
  } finally {
    tab.traffic.end();
  }
}
