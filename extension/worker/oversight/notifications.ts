import browser from 'webextension-polyfill';
import { describeQuestion, type Question } from '../../../shared/guard/questions.ts';
import { clientName } from '../../../shared/panel.ts';
import { openQuestions } from '../guard/questions.ts';
import { isStopped } from './stop.ts';

const WINDOW = { width: 400, height: 640 };

/** The ids of the questions that have a notification, which are its id too. */
const raised = new Set<string>();

/** The detail is left out: it is a stranger's text, and may be private on a locked screen. */
function raise(question: Question): void {
  raised.add(question.id);
  void chrome.notifications.create(question.id, {
    type: 'basic',
    iconUrl: browser.runtime.getURL('icon/128.png'),
    title: `Tabsight asks about ${question.site}`,
    message: `${describeQuestion({ ...question, client: clientName(question.client) })}. Click to answer.`,
    requireInteraction: true,
  });
}

/** Gives each open question a notification, and no other. */
export function updateNotifications(): void {
  const open = openQuestions();
  for (const question of open) if (!raised.has(question.id)) raise(question);
  for (const id of raised) {
    if (open.some((question) => question.id === id)) continue;
    raised.delete(id);
    void browser.notifications.clear(id);
    if (!open.length) void closeQuestions();
  }
}

/** Questions end with the worker that asked them, but their notifications do not. */
export async function clearStaleNotifications(): Promise<void> {
  for (const id of Object.keys(await browser.notifications.getAll()))
    if (!raised.has(id)) await browser.notifications.clear(id);
}

async function ownWindow(): Promise<number | undefined> {
  const [tab] = await browser.tabs.query({ url: browser.runtime.getURL('popup.html'), windowType: 'popup' });
  return tab?.windowId;
}

async function closeQuestions(): Promise<void> {
  const id = await ownWindow();
  // After Stop, the window is where the user resumes.
  if (id !== undefined && !openQuestions().length && !isStopped()) await browser.windows.remove(id);
}

/** A window, since the toolbar's popup opens only in a browser that has the focus, and shuts on a look at the tab. */
export async function showQuestions(): Promise<void> {
  const id = await ownWindow();
  if (id === undefined) await browser.windows.create({ url: 'popup.html', type: 'popup', ...WINDOW });
  else await browser.windows.update(id, { focused: true });
}
