import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startAgent } from '../support/agent.ts';
import { startOllama } from '../support/ollama.ts';
import { allowSites, answering } from '../support/questions.ts';
import { rightModel } from '../support/right-model.ts';
import { expect, refNamed, test } from '../support/wary.ts';

const DOES = `<script>const does = (what) => { fetch('/api/done?' + what); document.body.append(document.createElement('hr'), 'Done') }</script>`;
const CORNER = 'style="position: fixed; left: 0; top: 0; width: 100px; height: 40px"';
const done = (site) => site.visitsTo('/api/done').map(({ query }) => [...query.keys()][0]);

test('booking and discarding wait for the user too', async ({ wary, client, site, newHost }) => {
  await client.open(
    site.page(
      `${DOES}<button onclick="does('book')">Book now</button><button onclick="does('discard')">Discard draft</button>`,
      newHost(),
    ),
  );
  const ask = answering(wary.popup, client, 'confirm');
  expect((await ask('no', 'browser_act', { action: 'click', target: 'Book now' })).asked).toContain('make a payment');
  expect((await ask('no', 'browser_act', { action: 'click', target: 'Discard draft' })).asked).toContain('delete');
  expect(done(site)).toEqual([]);
});

test('every way of pressing a button waits for the user, and a refusal presses nothing', async ({
  wary,
  client,
  site,
  newHost,
}) => {
  const host = newHost();
  const page = await client.open(
    site.page(
      `${DOES}<div id="wrap" ${CORNER}><button id="pay" accesskey="p" style="width: 100%; height: 100%" onclick="does('pay')">Pay $12</button></div>
      <form style="margin-top: 60px" onsubmit="does('order'); return false"><input id="name"> <button id="order">Place order</button></form>
      <label id="label" for="pay">Pay $12</label>`,
      host,
    ),
  );
  const ask = answering(wary.popup, client, 'confirm');
  await client.must('browser_screenshot');
  const routes = [
    { action: 'click', target: refNamed(page, 'Pay $12') },
    { action: 'click', target: 'button "Pay $12"' },
    { action: 'click', target: 'css=#wrap' },
    { action: 'click', target: 'css=#label' },
    { action: 'click', target: '50,20' },
    { action: 'dblclick', target: 'css=#pay' },
    { action: 'drag', target: 'css=#pay', value: 'css=#wrap' },
    { action: 'paste', target: 'css=#pay', value: 'x' },
    { action: 'download', target: 'css=#pay' },
    { action: 'press', target: 'css=#pay', value: 'Enter' },
    { action: 'press', value: 'Space' },
    { action: 'press', value: 'Alt+p' },
    { action: 'press', target: 'css=#name', value: 'Enter' },
    { action: 'type', target: 'css=#name', value: 'Ada\n' },
    { action: 'type', target: 'css=#name', value: '\t ' },
    {
      steps: [
        { action: 'fill', target: 'css=#name', value: 'Ada' },
        { action: 'click', target: 'css=#order' },
      ],
    },
  ];
  for (const route of routes) {
    const { asked, text } = await ask('no', 'browser_act', route);
    expect(asked).toMatch(new RegExp(`e2e.*make a payment.*${host}.*(Pay \\$12|Place order)`, 's'));
    expect(text).toMatch(/^error refused/);
  }
  expect(done(site)).toEqual([]);

  expect((await ask('yes', 'browser_act', routes[0])).text).toMatch(/^changed/);
  await ask('yes', 'browser_act', { action: 'press', target: 'css=#name', value: 'Enter' });
  await ask('always', 'browser_act', routes[0]);
  await client.act('click', 'css=#order');
  await expect.poll(() => done(site)).toEqual(['pay', 'order', 'pay', 'order']);

  await client.open(site.page('<button>Pay</button>', newHost()));
  expect((await ask('no', 'browser_act', { action: 'click', target: 'css=button' })).text).toMatch(/^error refused/);
});

test('messages, frames, shadow roots and dialogs are covered', async ({ wary, client, site, newHost }) => {
  const frame = site.page(
    `${DOES}<button style="width: 100%; height: 90vh" onclick="does('framed')">Publish</button>`,
    newHost(),
  );
  const page = await client.open(
    site.page(
      `${DOES}<div><textarea id="chat" aria-label="Write" onkeydown="event.key == 'Enter' && !event.shiftKey && does('chat')"></textarea><button>Send</button></div>
      <form><input aria-label="To"><div id="letter" contenteditable style="height: 150px" onkeydown="event.ctrlKey && event.key == 'Enter' && does('letter')"></div><button type="button">Send</button></form>
      <iframe src="${frame}"></iframe><p id="host"></p>
      <button id="tidy" onclick="confirm('Delete all 40 photos?') && does('photos')">Tidy up</button>
      <p>Invoice 7 <button id="row" onclick="confirm('Really delete it?') && does('row')">Delete</button></p>
      <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<button onclick="does(1)"><i class="icon-trash" style="padding: 9px"></i></button>'</script>`,
      newHost(),
    ),
  );
  const ask = answering(wary.popup, client, 'confirm');
  const refuse = async (step) => (await ask('no', 'browser_act', step)).asked;
  expect(await refuse({ action: 'type', target: 'css=#chat', value: 'See you at six\n' })).toMatch(
    /send something.*See you at six/s,
  );
  await client.act('press', 'css=#chat', 'Shift+Enter');
  await client.act('type', 'css=#letter', 'Dear Ada,\nhello');
  expect(await refuse({ action: 'press', value: 'Control+Enter' })).toContain('Dear Ada');
  for (const step of [
    { action: 'click', target: refNamed(page, 'Publish') },
    { action: 'click', target: 'css=iframe' },
    { action: 'press', target: refNamed(page, 'Publish'), value: 'Enter' },
  ])
    expect(await refuse(step)).toContain('publish something');
  expect(await refuse({ action: 'click', target: refNamed(page, 'trash') })).toContain('delete something');
  expect(await client.act('click', 'css=#tidy')).toMatch(/^dialog/);
  expect(await refuse({ action: 'accept' })).toContain('Delete all 40 photos?');
  await client.act('dismiss');
  expect(done(site)).toEqual([]);

  await ask('yes', 'browser_act', { action: 'click', target: refNamed(page, 'Publish') });
  // One answer covers a deletion and the page's own "are you sure".
  const { asked } = await ask('yes', 'browser_act', {
    steps: [{ action: 'click', target: 'css=#row' }, { action: 'accept' }],
  });
  expect(asked).toContain('Invoice 7');
  await expect.poll(() => done(site)).toEqual(['framed', 'row']);
});

test('everyday work raises no question', async ({ client, site, newHost }) => {
  await client.open(
    site.page(
      `${DOES}<form role="search" onsubmit="does('search'); return false"><input name="q"><button>Enviar</button></form>
      <button onclick="does('cart')">Add to cart</button><button onclick="does('filter')">Remove filter</button>
      <h2><a href="/news" onclick="does('news'); return false">Send in the clowns</a></h2>
      <a href="/checkout" onclick="does('checkout'); return false">Checkout</a>
      <div><input id="task" onkeydown="event.key == 'Enter' && does('task')"><p>Milk <button>Delete</button></p></div>
      <button onclick="confirm('Show prices in euros?') && does('euros')">Currency</button>`,
      newHost(),
    ),
  );
  const clicks = ['button "Add to cart"', 'button "Remove filter"', 'css=h2 a', 'link "Checkout"', 'button "Currency"'];
  const steps = [
    { action: 'type', target: 'css=[name=q]', value: 'pay and delete\n' },
    { action: 'type', target: 'css=#task', value: 'Send the rent\n' },
    ...clicks.map((target) => ({ action: 'click', target })),
    { action: 'accept' },
  ];
  await client.must('browser_act', { steps });
  await expect.poll(() => done(site)).toEqual(['search', 'task', 'cart', 'filter', 'news', 'checkout', 'euros']);
});

test('only what the user saw is pressed', async ({ wary, client, site, newHost }) => {
  const changes = {
    name: `go.textContent = 'Pay $900'`,
    total: `total.textContent = 'Total $900'`,
    field: `payee.value = 'Mallory'`,
    clock: `clock.textContent = 'Held for 9:58'`,
  };
  for (const [what, change] of Object.entries(changes)) {
    const cue = new EventEmitter();
    site.route(`/${what}`, () => once(cue, 'change').then(() => 'now'));
    await client.open(
      site.page(
        `${DOES}<p id="total">Total $12</p><form onsubmit="does('${what}'); return false"><input id="payee" value="Ada">
        <span id="clock">Held for 9:59</span> <button id="go">Pay $12</button></form>
        <script>new EventSource('/${what}').onerror = (event) => { event.target.close(); ${change}; fetch('/api/${what}') }</script>`,
        newHost(),
      ),
    );
    const reply = client.call('browser_act', { action: 'click', target: 'css=#go' });
    await wary.popup.shows('Total $12', '.question');
    await expect.poll(() => cue.emit('change')).toBe(true);
    await expect.poll(() => site.visitsTo(`/api/${what}`).length).toBe(1);
    await wary.popup.answer('confirm', 'yes');
    expect((await reply).text, what).toMatch(
      what === 'clock' ? /^changed/ : /^error stale_ref: The page changed while/,
    );
  }
  await expect.poll(() => done(site)).toEqual(['clock']);

  await client.open(
    site.page(
      `${DOES}<button onpointerover="this.textContent = 'Pay'" onclick="does('swapped')">Next</button>`,
      newHost(),
    ),
  );
  const { asked } = await answering(wary.popup, client, 'confirm')('no', 'browser_act', {
    action: 'click',
    target: 'css=button',
  });
  expect([asked, done(site)]).toEqual([expect.stringContaining('Pay'), ['clock']]);
});

test('an upload and a cookie export wait for the user', async ({ wary, client, site, newHost, signIn }) => {
  const host = await signIn(newHost());
  await allowSites(wary.chrome, [host]);
  writeFileSync(join(wary.home.work, 'tax.txt'), 'figures');
  await client.open(site.page(`${DOES}<input type="file" onchange="does('file')">`, host));
  const ask = answering(wary.popup, client, 'confirm');
  const upload = { action: 'upload', target: 'css=input', value: 'tax.txt' };
  expect(await ask('no', 'browser_act', upload)).toEqual({
    asked: expect.stringMatching(/upload a file.*tax\.txt/s),
    text: expect.stringMatching(/^error refused/),
  });
  await ask('yes', 'browser_act', upload);
  await expect.poll(() => done(site)).toEqual(['file']);

  const file = join(wary.home.work, 'state.json');
  expect((await ask('no', 'browser_save_cookies', { saveTo: file })).asked).toContain('export cookies');
  expect(existsSync(file)).toBe(false);
  await ask('yes', 'browser_save_cookies', { saveTo: file });
  expect(readFileSync(file, 'utf8')).toContain('users-own');
});

test('a download obeys the site rules', async ({ wary, connect, site, newHost, signIn }) => {
  const [denied, bank] = [newHost(), await signIn(newHost())];
  const client = await connect(['--deny-sites', denied]);
  await client.open(site.page(`<a href="${site.url('/api/file', denied)}">Report</a>`, newHost()));
  for (const step of [{ value: site.url('/api/file', denied) }, { target: 'css=a' }])
    expect(await client.refused('browser_act', { action: 'download', ...step })).toMatch(/^error site_denied/);
  const step = { action: 'download', value: site.url('/api/file', bank) };
  expect((await answering(wary.popup, client, 'site')('no', 'browser_act', step)).asked).toContain('download a file');
  expect(site.visitsTo('/api/file')).toEqual([]);
});

test('a launched browser confirms nothing in a throw-away profile, and needs --allow in a saved one', async ({
  home,
  site,
}) => {
  const url = site.page(`${DOES}<button onclick="does('pay')">Pay</button>`);
  const saved = ['--saved-profile', 'work'];
  const cases: [string[], RegExp][] = [
    [[], /^changed/],
    [saved, /^error needs_approval.*--allow 127\.0\.0\.1/],
    [[...saved, '--allow', '127.0.0.1'], /^changed/],
  ];
  for (const [flags, reply] of cases) {
    const agent = await startAgent(home, ['--headless', ...flags]);
    await agent.open(url);
    const { text } = await agent.call('browser_act', { action: 'click', target: 'css=button' });
    const exported = await agent.call('browser_save_cookies');
    await agent.close();
    expect(text).toMatch(reply);
    expect(exported.text.startsWith('error needs_approval')).toBe(flags === saved);
  }
  expect(done(site)).toEqual(['pay', 'pay']);
});

test('a goal waits for the user too, and tries no other way after a refusal', async ({ wary, site, newHost }) => {
  const ollama = await startOllama(rightModel({ picks: ['Remove'] }));
  const client = await startAgent(wary.home, [], ollama.env);
  const buttons = ['Delete', 'Remove'].map((verb) => `<button onclick="does('${verb}')">${verb} project</button>`);
  await client.open(site.page(DOES + buttons.join(''), newHost()));
  const { text } = await answering(wary.popup, client, 'confirm')('no', 'ai_orchestrate_workflow', {
    goal: 'Delete the project',
  });
  expect([JSON.parse(text).error.code, done(site)]).toEqual(['refused', []]);
  await Promise.all([client.close(), ollama.close()]);
});
