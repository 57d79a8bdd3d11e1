import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/fixtures.ts';

const PAGE = `<p>A notice that nothing changes.</p><p id="out"></p>
  <button>Dead</button> <button disabled>Off</button> <a href="/api/next">Away</a>
  <button onclick="out.textContent = 'Saved at last'">Live</button>
  <button onclick="setTimeout(() => (out.textContent = 'In a moment'), 250)">Slow</button>
  <button onclick="out.textContent = confirm('Really?')">Asks</button>
  <button onclick="navigator.sendBeacon('/api/count')">Counted</button>
  <button onclick="fetch('/api/save', { method: 'POST' })">Quiet</button>
  <button onclick="fetch('/missing', { method: 'POST' })">Broken</button>
  <button onclick="this.style.background = 'red'">Styled</button>
  <button onclick="history.pushState(null, '', '/routed'); out.textContent = 'Second screen'">Route</button>
  <canvas aria-label="Map"></canvas>
  <p style="position: relative"><button>Under</button><span style="position: absolute; inset: -9px; background: white">Cookie notice</span></p>
  <input aria-label="Fixed" readonly> <input aria-label="Wiped" oninput="value = ''"> <input aria-label="Short" maxlength="3">
  <input aria-label="Later" oninput="setTimeout(() => (value = ''), 10)">
  <input aria-label="Stuck" type="checkbox" onclick="return false"> <input aria-label="Secret" type="password">`;

const CASES = [
  ['click', 'Dead', /^no_effect \| tab \d+$/],
  ['click', 'Live', /^changed \| tab \d+\nuntrusted changes:\n\+ Saved at last$/],
  ['click', 'Slow', /^changed[\s\S]*In a moment$/],
  ['click', 'Away', /^navigated \| tab \d+ \| \S+\/api\/next\n/],
  ['click', 'Route', /^navigated \| tab \d+ \| \S+\/routed\n[\s\S]*Second screen/],
  ['click', 'Asks', /^dialog[\s\S]*"Really\?"$/],
  ['click', 'Counted', /^no_effect/],
  ['click', 'Quiet', /^changed .*a request went to the site/],
  ['click', 'Broken', /^changed .*a request failed[\s\S]*POST \S+\/missing failed: 404/],
  ['click', 'Styled', /^unknown/],
  ['click', 'Map', /^unknown/],
  ['click', 'Off', /^error disabled/],
  ['click', 'Under', /^error covered: .*\nuntrusted page text:\nCookie notice$/],
  ['fill', 'Fixed', /^error read_only/],
  ['fill', 'Wiped', /^error rejected: .* is empty/],
  ['fill', 'Later', /^error rejected: .* is empty/],
  ['fill', 'Short', /^error rejected: [\s\S]*"mad"$/],
  ['check', 'Stuck', /^error rejected/],
  ['fill', 'Secret', /^changed(?![\s\S]*otter)[\s\S]*"Secret" filled/],
] as const;

for (const [action, target, receipt] of CASES) {
  test(`${action} on ${target} answers ${receipt.source.match(/\w+( \w+)?/)?.[0]}`, async ({ agent, site }) => {
    await agent.open(site.page(PAGE));
    const { text, isError } = await agent.call('browser_act', {
      action,
      target,
      value: action === 'fill' ? 'made-up-otter' : undefined,
    });
    expect(text).toMatch(receipt);
    expect(isError).toBe(text.startsWith('error'));
  });
}

test('a ticker and polling are no effect, and hide none', async ({ agent, site }) => {
  await agent.open(
    site.page(
      `${PAGE}<p id="clock"></p><script>setInterval(() => { clock.textContent = Date.now(); fetch('/api/poll') }, 100)</script>`,
    ),
  );
  const polls = site.visitsTo('/api/poll').length;
  while (site.visitsTo('/api/poll').length < polls + 5) await sleep(50);
  expect(await agent.act('click', 'Dead')).toMatch(/^no_effect/);
  expect(await agent.act('click', 'Live')).toMatch(/^changed \| tab \d+\nuntrusted changes:\n\+ Saved at last$/);
});

test('the answer to a dialog reports what followed from it', async ({ agent, site }) => {
  await agent.open(site.page(PAGE));
  await agent.act('click', 'Asks');
  expect(await agent.refused('browser_act', { action: 'click', target: 'Live' })).toMatch(/^error dialog_open/);
  expect(await agent.act('dismiss')).toMatch(/^changed[\s\S]*\+ false$/);
  expect(
    await agent.must('browser_act', { steps: [{ action: 'click', target: 'Asks' }, { action: 'accept' }] }),
  ).toMatch(/^changed[\s\S]*\+ true/);
});

test('a save through the endpoint that the page polls is a change', async ({ agent, site }) => {
  await agent.open(
    site.page(`<button onclick="send('save')">Save</button><script>
      async function send(body) { await 0; await fetch('/api', { method: 'POST', body }) } setInterval(() => send('poll ' + Date.now()), 100)</script>`),
  );
  const polls = site.visits.length;
  while (site.visits.length < polls + 5) await sleep(50);
  expect(await agent.act('click', 'Save')).toMatch(/^changed .*a request went to the site/);
});

test('typing never presses a button', async ({ agent, site }) => {
  await agent.open(site.page(PAGE));
  expect(await agent.refused('browser_act', { action: 'type', target: 'Quiet', value: 'a b' })).toMatch(
    /^error wrong_kind/,
  );
  await agent.act('click', 'Live');
  expect(await agent.refused('browser_act', { action: 'type', value: 'a b' })).toMatch(/^error wrong_kind/);
  expect(site.visitsTo('/api/save')).toEqual([]);
});

test('waits out a button that says it is saving', async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<button onclick="this.textContent = 'Saving…'; setTimeout(() => (this.textContent = 'Saved'), 700)">Save</button> <button>Cancel</button>`,
    ),
  );
  expect(await agent.act('click', 'Save')).toContain('button "Saved"');
});
