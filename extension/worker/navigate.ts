import browser from 'webextension-polyfill';
import { fail, hasCode, TabsightError } from '../../shared/failure.ts';
import type { Observation } from '../../shared/page-model.ts';
import type { Params } from '../../shared/protocol/methods.ts';
import { isMove, isWebUrl } from '../../shared/urls.ts';
import { abortable, sleep, within } from '../../shared/waiting.ts';
import { waitUntilDrawn } from './drawn.ts';
import { loadFailure } from './load-failure.ts';
import { glance, observe } from './observe/observe.ts';
import { send } from './tabs/cdp.ts';
import { prepareToLeave } from './tabs/leaving.ts';
import type { Tab } from './tabs/tab.ts';
import type { Work } from './work.ts';

const ERROR_PAGE_TOKENS = 150;
/** Chrome's own error page follows the failure by a moment. */
const ERROR_PAGE_MS = 1_000;

/** The debugger cannot enter some pages, such as a certificate warning, so the tab is taken off them first. */
export async function attachToLeave({ tab, link, signal }: Work): Promise<void> {
  await tab.attach(link).catch(async () => {
    await browser.tabs.update(tab.id, { url: 'about:blank' });
    while ((await browser.tabs.get(tab.id)).status !== 'complete') await sleep(20, signal);
    await tab.attach(link);
  });
}

/** Starts the navigation, and gives Chrome's error if it fails at once. */
async function depart(tab: Tab, url: string): Promise<string | undefined> {
  if (!isMove(url)) return (await send(tab.id, 'Page.navigate', { url })).errorText;
  if (url === 'reload') return void (await send(tab.id, 'Page.reload'));
  const { entries, currentIndex } = await send(tab.id, 'Page.getNavigationHistory');
  const entry = entries[currentIndex + (url === 'back' ? -1 : 1)];
  if (!entry || !isWebUrl(entry.url)) fail('no_history', `There is no page to go ${url} to.`, 'Navigate to a URL.');
  return void (await send(tab.id, 'Page.navigateToHistoryEntry', { entryId: entry.id }));
}

/** Gets the tab off its old page, whatever dialogs that raises, and says what was answered. */
async function leave(work: Work, url: string, until: number): Promise<{ error?: string; notes: string[] }> {
  const { tab, signal } = work;
  const notes = new Set(await prepareToLeave(work));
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
    for (; Date.now() < until; await abortable(tab.nextEvent(5), signal)) {
      if (thrown) throw thrown;
      const arrived = loading.commits > commits || (loading.moves > moves && !loading.pending && outcome);
      if (arrived) return { notes: [...notes] };
      if (outcome?.error && (outcome.error === 'net::ERR_ABORTED' || Date.now() - outcome.at > ERROR_PAGE_MS))
        return { error: outcome.error, notes: [] };
      if (tab.dialog) await answerDialog(tab.dialog.type === 'beforeunload');
    }
    return fail(
      'timeout',
      'The site did not answer in time; the tab stays where it was.',
      'Try again, or raise --navigation-timeout.',
    );
  } catch (error) {
    // A call that has been given up must not navigate later.
    await within(
      ERROR_PAGE_MS,
      send(tab.id, 'Page.stopLoading').catch(() => {}),
    );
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

export async function navigate(work: Work, { url, budget, timeouts }: Params<'navigate'>): Promise<Observation> {
  const { tab } = work;
  const { loading } = tab;
  const until = Date.now() + timeouts.navigation;
  if (url === 'about:blank' && loading.url === url) return glance(work);
  work.onProgress(`opening ${isMove(url) ? url : new URL(url).host || url}`);
  if (!tab.dialog) tab.resume();
  tab.traffic.begin();
  try {
    const { error, notes } = await leave(work, url, until);
    if (error) throw new TabsightError(loadFailure(error, url));
    work.onProgress('waiting for the page to draw');
    const drawing = await waitUntilDrawn(work, until - Date.now()).catch((cause) =>
      hasCode(cause, 'dialog_open') ? 'drawn' : Promise.reject(cause),
    );
    if (loading.status && loading.status >= 400) await httpFailure(work, loading.status);
    if (loading.error) throw new TabsightError(loadFailure(loading.error, loading.url));
    if (drawing !== 'drawn') notes.push('still loading');
    const seen = budget ? await observe(work, { scope: 'view', budget }) : await glance(work);
    return { ...seen, notes: [...notes, ...seen.notes] };
  } finally {
    tab.traffic.end();
  }
}
