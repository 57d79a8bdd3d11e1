import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startAgent } from '../support/agent.ts';
import { userOf } from '../support/user.ts';
import { expect, refNamed, test } from '../support/wary.ts';

const ARTICLE = `<h1>Otters</h1><p>${'Otters hold hands while they sleep, so as not to drift apart. '.repeat(20)}</p>`;
const LOGIN = `<form action="/session" method="post"><input name="user" aria-label="User">
  <input type="password" aria-label="Password"><button>Log in</button></form>`;
const ANCHOR = '/recaptcha/api2/anchor';
const recaptcha = (size: string, token = '') =>
  `<div><iframe title="reCAPTCHA" width="304" height="78" src="${ANCHOR}?size=${size}"></iframe>
  <textarea name="g-recaptcha-response" hidden>${token}</textarea></div>`;
const CONTACT = '<input aria-label="Name"><input aria-label="Email"><button>Continue</button>';
const [SIGN_IN, CAPTCHA, BOT_CHECK, IN_FORM] = [
  '| a sign-in:',
  '| a CAPTCHA,',
  '| a check for bots',
  '| a form has a CAPTCHA',
];

/** Model-labelled pages, and what should be said of each. */
const PAGES: [string, string?][] = [
  [`<h1>Welcome back</h1>${LOGIN}<footer>${ARTICLE}</footer>`, SIGN_IN],
  ['<h1>Sign in</h1><input type="email" aria-label="Email"><button>Next</button>', SIGN_IN],
  ['<h1>Two-factor authentication</h1><input aria-label="Code">', SIGN_IN],
  ['<p>You must be logged in to see this.</p><a href="/sso">Continue with Acme</a>', SIGN_IN],
  [`${ARTICLE}<dialog id="d">${LOGIN}</dialog><script>d.showModal()</script>`, SIGN_IN],
  [`<p>One more step</p>${recaptcha('normal')}`, CAPTCHA],
  ['<img alt="" width="90" height="30"><input placeholder="Type the characters you see">', CAPTCHA],
  ['<title>Just a moment...</title><p>Checking your browser before you go on.</p>', BOT_CHECK],
  [CONTACT + recaptcha('normal'), IN_FORM],
  [`${ARTICLE}<aside><h2>Log in</h2>${LOGIN}</aside>`],
  [`${ARTICLE}<dialog>${LOGIN}</dialog>`],
  [CONTACT + recaptcha('invisible')],
  [CONTACT + recaptcha('normal', 'passed')],
  [`${ARTICLE}<div style="height: 3000px"></div>${CONTACT}${recaptcha('normal')}`],
  [`${ARTICLE}<p>Sites ask you to verify you are human.</p>`],
  [`<h1>Create an account</h1><input type="password" aria-label="Password"><a href="/in">Log in</a>`],
  ['<a href="/in">Sign in</a><input aria-label="Search"><button>Go</button>'],
];

test('walls are reported, and their lookalikes are not', async ({ client, site, newHost, wary }) => {
  const host = newHost();
  site.route(ANCHOR, '<input type="checkbox" aria-label="Tick">');
  for (const [html, expected] of PAGES) {
    const [header] = (await client.open(site.page(html, host))).split('\n');
    expect.soft(header, html.slice(-150)).toContain(expected ?? 'tab');
    expect.soft(header.includes('browser_request_help'), html.slice(-150)).toBe(expected !== undefined);
  }

  site.route('/guarded', (_visit, response) => response.writeHead(403).end('Verifying you are human.'));
  const url = site.url('/guarded', host);
  expect(await client.refused('browser_navigate', { url })).toMatch(/^error needs_help: .*403.*a check for bots/);
  await client.open(
    site.page(`${ARTICLE}<button onclick="d.showModal()">Like</button><dialog id="d">${LOGIN}</dialog>`, host),
  );
  expect(await client.act('click', 'Like')).toContain(SIGN_IN);

  const { stdout } = await wary.home.run(['call', 'browser_navigate', '--url', site.page(LOGIN, host), '--json']);
  expect(JSON.parse(stdout).wall).toEqual({ kind: 'sign_in', blocking: true });
  await wary.home.run(['call', 'browser_tabs', '--action', 'close']);
});

test('nothing is done inside a CAPTCHA, and the form round it still works', async ({ client, site, newHost }) => {
  site.route(ANCHOR, `<input type="checkbox" aria-label="Tick" onclick="fetch('/api/solved')">`);
  const page = await client.open(
    site.page(
      `<div id="box" style="width: 310px">${recaptcha('normal')}</div><input aria-label="Name">
      <input name="captcha" aria-label="Letters" onkeydown="fetch('/api/solved')" autofocus>
      <label id="pledge"><input type="checkbox" onclick="fetch('/api/solved')"> I'm not a robot</label>
      <button class="g-recaptcha" onclick="this.after('Next page')">Continue</button>`,
      newHost(),
    ),
  );
  for (const step of [
    { action: 'press', value: 'a' },
    { action: 'click', target: refNamed(page, 'Tick') },
    { action: 'press', target: 'Tick', value: 'Space' },
    { action: 'click', target: '28,28' },
    { action: 'click', target: 'css=#box' },
    { action: 'fill', target: 'Letters', value: 'xkcd' },
    { action: 'check', target: `checkbox "I'm not a robot"` },
    { action: 'click', target: 'css=#pledge' },
  ])
    expect(await client.refused('browser_act', step), JSON.stringify(step)).toMatch(/^error needs_help/);
  expect(await client.act('fill', 'Name', 'Ada')).toContain('"Ada"');
  expect(await client.act('click', 'Continue')).toContain('Next page');
  expect(site.visitsTo('/api/solved')).toEqual([]);
});

test('the user is asked for help, signs in unwatched, and the agent goes on', async ({
  wary,
  client,
  connect,
  site,
  newHost,
}) => {
  const user = userOf(wary.chrome);
  const host = newHost();
  site.route('/account', ({ headers }) => (headers.cookie ? 'Your invoices' : LOGIN));
  site.route('/session', (_visit, response) =>
    response.writeHead(303, { 'set-cookie': 'in=1', location: '/account' }).end(),
  );
  const url = site.url('/account', host);
  await client.open(url);
  const declined = client.refused('browser_request_help', { reason: 'Sign in' });
  await wary.popup.answer('help', 'no');
  expect(await declined).toMatch(/^error needs_help/);

  await client.look();
  const call = client.must('browser_request_help', { reason: 'Sign in for the invoices' });
  await wary.popup.shows('Sign in for the invoices', '.question');
  await expect.poll(() => user.tab(url)).toMatchObject({ active: true, mutedInfo: { muted: false } });
  expect(await user.isDebugged(url)).toBe(false);
  await user.run(url, 'document.forms[0].submit()');
  await expect.poll(() => user.run(url, 'document.body.innerText').catch(String)).toBe('Your invoices');
  await wary.popup.answer('help', 'done');
  expect(await call).toMatch(/the user is done\n[\s\S]*Your invoices$/);
  await expect.poll(() => user.tab(url)).toMatchObject({ active: false, mutedInfo: { muted: true } });

  // The sign-in is the user's, so another task must ask for it.
  const later = (await connect()).refused('browser_navigate', { url });
  await wary.popup.answer('site', 'no');
  expect(await later).toMatch(/^error refused/);
});

test('a headless browser has nobody to help', async ({ home }) => {
  const agent = await startAgent(home, ['--headless']);
  try {
    expect(await agent.refused('browser_request_help', { reason: 'Sign in' })).toMatch(/^error needs_help: .*--headed/);
  } finally {
    await agent.close();
  }
});

test('a launched browser with a window waits for the wall to go', async ({ home, site }) => {
  const xvfb = process.platform === 'linux' ? spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']) : undefined;
  const display = xvfb && { DISPLAY: `:${String(await once(xvfb.stdout, 'data')).trim()}` };
  const agent = await startAgent(home, ['--headed'], display);
  try {
    let signIn = () => {};
    site.route('/user', () => new Promise((resolve) => (signIn = () => resolve(''))));
    const inside = site.page('Your invoices');
    await agent.open(site.page(`${LOGIN}<script>fetch('/user').then(() => (location = '${inside}'))</script>`));
    const told: unknown[] = [];
    const call = agent.call(
      'browser_request_help',
      { reason: 'Sign in' },
      { onprogress: ({ message }) => told.push(message) },
    );
    await expect.poll(() => told.length, { timeout: 15_000 }).toBeGreaterThan(2);
    signIn();
    expect((await call).text).toMatch(/the user is done\n[\s\S]*Your invoices$/);
  } finally {
    await agent.close();
    xvfb?.kill();
  }
});
