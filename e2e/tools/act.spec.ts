import { expect, refNamed, refsNamed, test } from '../support/fixtures.ts';

test('fills and submits a form in one batch, with trusted input', async ({ agent, site }) => {
  site.route('/send', 'Thank you');
  const page = await agent.open(
    site.page(`<form method="post" action="/send"><input name="name" aria-label="Name" value="old"><textarea name="note" aria-label="Note"></textarea>
      <input name="day" type="date" aria-label="Day"><select name="plan" aria-label="Plan"><option>Free<option value="p">Pro</select>
      <input name="terms" type="checkbox" aria-label="Terms"><input name="news" type="checkbox" aria-label="News" checked>
      <input name="trusted" type="hidden"><button>Send</button></form>
      <script>const log = ({ type, isTrusted }) => (document.forms[0].trusted.value += isTrusted && type + ' ');
      document.querySelector('[name=name]').oninput = document.querySelector('button').onclick = log</script>`),
  );
  const step = (action: string, name: string, value?: string) => ({ action, target: refNamed(page, name), value });
  const steps = [
    step('fill', 'Name', 'Zoë 李 😀'),
    step('fill', 'Note', 'a\nb'),
    step('fill', 'Day', '2031-02-03'),
    step('select', 'Plan', 'pro'),
    step('check', 'Terms'),
    step('uncheck', 'News'),
    step('click', 'Send'),
  ];
  expect(await agent.must('browser_act', { steps })).toMatch(
    /^navigated \| 7 steps ran \| tab \d+ \| \S+\/send\n.*\nThank you$/,
  );
  const sent = Object.fromEntries(new URLSearchParams(site.visitsTo('/send')[0].body));
  expect(sent).toEqual({
    name: 'Zoë 李 😀',
    note: 'a\r\nb',
    day: '2031-02-03',
    plan: 'p',
    terms: 'on',
    trusted: 'input click ',
  });
});

test('types key by key and presses keys', async ({ agent, site }) => {
  await agent.open(
    site.page(`<form onsubmit="out.textContent = 'Sent ' + box.value + ' after ' + keys; return false"><input id="box" type="email" aria-label="To" value="x"></form>
      <p id="out"></p><script>let keys = ''; box.onkeydown = (event) => (keys += event.code + ',')</script>`),
  );
  expect(await agent.act('type', 'textbox "To"', 'A@b')).toMatch(/^changed[\s\S]*~ @\d+ textbox "To" = "xA@b"/);
  expect(await agent.act('press', undefined, 'enter')).toContain('Sent xA@b after KeyA,Digit2,KeyB,Enter');
  const cleared = await agent.must('browser_act', {
    steps: ['ControlOrMeta+A', 'Backspace'].map((value) => ({ action: 'press', value })),
  });
  expect(cleared).toMatch(/textbox "To"$/);
  expect(await agent.refused('browser_act', { action: 'press', value: 'hello' })).toMatch(
    /^error invalid_argument: "hello" is not a key/,
  );
  expect(await agent.refused('browser_act', { action: 'press', value: 'Control+v' })).toContain('clipboard');
});

test('hovers and scrolls', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<style>p { display: none } div:hover p { display: block }</style><div><button>Menu</button><p>Opened</p></div>
      <section aria-label="Terms" style="height: 100px; overflow: auto"><div style="height: 900px">Start</div>Fine print</section>
      <div style="height: 4000px"></div>Footer`),
  );
  expect(await agent.act('hover', 'Menu')).toMatch(/^changed[^\n]*\nuntrusted changes:\n\+ Opened$/);
  expect(await agent.act('scroll', refNamed(page, 'Terms'), 'bottom')).toMatch(/^changed[\s\S]*"Terms" scrolled 100%/);
  expect(await agent.act('scroll', undefined, 'bottom')).toMatch(/^changed.*scrolled \d+ px.*\n.*\nFooter$/);
  expect(await agent.act('scroll')).toMatch(/^no_effect.*already at that end/);
});

test('takes a target as a ref, a description, a selector or a point', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<button id="add" style="position: absolute; left: 100px; top: 100px; width: 50px; height: 50px" onclick="out.textContent++">Add</button>
      <button>Add later</button><p id="out">0</p>`),
  );
  const ref = refNamed(page, 'Add');
  for (const [index, target] of [ref, Number(ref.slice(1)), 'button "Add"', 'add', 'css=#add', '125,125'].entries()) {
    expect(await agent.must('browser_act', { action: 'click', target })).toContain(`+ ${index + 1}`);
  }
});

test('never guesses between twins, and never moves a ref to a twin', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(
      ['Rice', 'Oats'].map((item) => `<p>${item} <button onclick="parentNode.remove()">Remove</button>`).join(''),
    ),
  );
  expect(await agent.refused('browser_act', { action: 'click', target: 'button "Remove"' })).toMatch(
    /^error ambiguous: 2 .*\n.*\nRice @\d+ .*\nOats @\d+ /,
  );
  const [rice] = refsNamed(page, 'Remove');
  expect(await agent.act('click', rice)).toMatch(/^changed[\s\S]*- Rice/);
  expect(await agent.refused('browser_act', { action: 'click', target: rice })).toMatch(/^error stale_ref/);
  expect(await agent.look()).toContain('Oats');
});

test('a batch stops at its first failure and says which steps ran', async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<input aria-label="Name"><select aria-label="Size"><option>S<option>M</select><button onclick="fetch('/api')">Send</button>`,
    ),
  );
  const steps = [
    { action: 'fill', target: 'Name', value: 'Ada' },
    { action: 'select', target: 'Size', value: 'XL' },
    { action: 'click', target: 'Send' },
  ];
  expect(await agent.refused('browser_act', { steps })).toMatch(
    /^error not_found: Step 2 of 3 \(select\) failed: .* Steps that ran: 1 changed\..*\n.*\nS, M$/,
  );
  expect(site.visitsTo('/api')).toEqual([]);
});

test('says what is wrong with a call', async ({ agent, site }) => {
  const refusal = (args: object) => agent.refused('browser_act', args);
  expect(await refusal({ action: 'click', target: '@1' })).toMatch(/^error no_tab: .* browser_navigate/);
  await agent.open(site.page('<button>Go</button><input type="date" aria-label="Day">'));
  expect(await refusal({})).toMatch(/^error invalid_argument: give an action or steps/);
  expect(await refusal({ action: 'click' })).toContain('click needs a target');
  expect(await refusal({ action: 'click', ref: '@1' })).toMatch(/"ref".* takes action, target/);
  expect(await refusal({ steps: [{ action: 'wait' }, { action: 'fill', target: 'Day' }] })).toContain(
    'steps[1]: fill needs a value',
  );
  expect(await refusal({ action: 'click', target: '@99999999' })).toMatch(/^error unknown_ref: .* browser_observe/);
  expect(await refusal({ action: 'click', target: 'css=[[' })).toMatch(/^error invalid_argument/);
  expect(await refusal({ action: 'fill', target: 'Go', value: 'x' })).toMatch(/^error wrong_kind/);
  expect(await refusal({ action: 'fill', target: 'Day', value: '3/2/31' })).toMatch(/^error rejected: .*2030-01-31/);
  expect(await refusal({ action: 'accept' })).toMatch(/^error no_dialog/);
  expect(await refusal({ action: 'click', target: 'Stop' })).toMatch(/^error not_found/);
});

test('waits for a text after an action', async ({ agent, site }) => {
  await agent.open(
    site.page(
      `<button onclick="setTimeout(() => (out.textContent = 'Report ready'), 1200)">Build</button><p id="out"></p>`,
    ),
  );
  expect(await agent.act('click', 'Build', undefined, { until: 'report ready' })).toMatch(
    /^changed[\s\S]*\+ Report ready$/,
  );
});
