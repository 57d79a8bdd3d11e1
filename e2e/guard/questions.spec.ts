import { EXTENSION_ID } from '../../shared/identity.ts';
import { expect, test } from '../support/wary.ts';

const POPUP = `chrome-extension://${EXTENSION_ID}/popup.html`;

test('a question raises a notification and a badge, which lead to the popup and go with it', async ({
  wary: { chrome, popup },
  client,
  site,
  newHost,
  signIn,
}) => {
  // Chrome lists notifications only by id, so their words are noted on the way.
  await chrome.inWorker(`{ const { create } = chrome.notifications;
    chrome.notifications.create = (id, options) => create(id, globalThis.raised = options); 0 }`);
  const notifications = async () => Object.keys(await chrome.inWorker('chrome.notifications.getAll()'));
  const badge = () => chrome.inWorker('chrome.action.getBadgeText({})');
  const windows = () => chrome.inWorker(`chrome.tabs.query({ url: '${POPUP}', windowType: 'popup' })`);
  const host = await signIn(newHost());
  const opening = client.open(site.page('<p>Inbox', host));

  await expect.poll(notifications).toHaveLength(1);
  expect(await chrome.inWorker('raised.message')).toContain(`e2e wants to open a page on ${host}`);
  await expect.poll(badge).toBe('?');

  await chrome.inWorker(`chrome.notifications.onClicked.dispatch('${(await notifications())[0]}')`);
  await expect.poll(windows).toHaveLength(1);

  expect(await popup.answer('site', 'act')).toContain(`e2e wants to open a page on ${host}`);
  expect(await opening).toContain('Inbox');
  await expect.poll(notifications).toEqual([]);
  await expect.poll(windows).toEqual([]);
  await expect.poll(badge).toBe('1');
});

test("neither a made-up click, a page's script of ours nor the agent itself can answer", async ({
  wary: { chrome, popup },
  client,
  connect,
  site,
  newHost,
  signIn,
}) => {
  const other = await connect();
  const page = site.page('<p>Any page', newHost());
  await other.open(page);
  const opening = client.refused('browser_navigate', { url: site.page('<p>Inbox', await signIn(newHost())) });
  await popup.shows('wants to open a page', '.question');
  const id = await popup.read("document.querySelector('.question').dataset.id");

  await popup.read("document.querySelector('[data-answer=act]').click()");
  const tabId = (await chrome.tabs()).find(({ url }) => url === page).id;
  const [{ result }] = await chrome.inWorker(`chrome.scripting.executeScript({ target: { tabId: ${tabId} },
    func: () => new Promise((resolve) => {
      const port = chrome.runtime.connect({ name: 'panel' });
      port.onMessage.addListener(() => resolve('served'));
      port.onDisconnect.addListener(() => resolve('turned away'));
      port.postMessage({ type: 'answer', id: '${id}', answer: 'act' });
    }) })`);
  expect(result).toBe('turned away');
  expect(await other.refused('browser_navigate', { url: POPUP })).toContain('forbidden_url');

  await popup.click('[data-answer=no]');
  expect(await opening).toContain('refused');
});

test('a card that slides under the pointer takes no click until it has been seen', async ({
  wary: { popup },
  client,
  connect,
  site,
  newHost,
  signIn,
}) => {
  const [first, second] = [await signIn(newHost()), await signIn(newHost())];
  const allowed = client.open(site.page('<p>Wanted', first));
  await popup.shows(first, '.question');
  const place = () => popup.read("document.querySelector('[data-answer=act]').getBoundingClientRect().toJSON()");
  const before = await place();
  const unwanted = (await connect()).refused('browser_navigate', { url: site.page('<p>Unwanted', second) });
  await popup.shows(second, 'main');
  expect(await place()).toEqual(before);

  // The page's timers are held, so that the second click comes within the card's pause however slow the machine is.
  await expect.poll(() => popup.has('.settling')).toBe(false);
  await popup.read('{ window.later = setTimeout; window.held = []; window.setTimeout = (task) => held.push(task) }');
  await popup.click('[data-answer=act]');
  await popup.shows(second, '.question');
  expect(await place()).toEqual(before);
  await popup.clickAt(before);
  await popup.read('{ window.setTimeout = later; for (const task of held) task() }');

  await popup.click('[data-answer=no]');
  expect(await allowed).toContain('Wanted');
  expect(await unwanted).toContain('refused');
});

test("a card shows a page's words as text", async ({ wary: { popup }, client, site, newHost, signIn }) => {
  const opening = client.open(site.page('<button>Pay now &lt;img src=x>\u202e</button>', await signIn(newHost())));
  await popup.answer('site', 'act');
  await opening;
  const paying = client.refused('browser_act', { action: 'click', target: 'css=button' });
  await popup.shows('Pay now <img src=x>', '.question blockquote');
  expect(await popup.has('.question img')).toBe(false);
  expect(await popup.answer('confirm', 'no')).not.toContain('\u202e');
  expect(await paying).toContain('refused');
});
