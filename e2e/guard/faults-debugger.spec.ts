import { faultsOf } from '../support/faults.ts';
import { expect, refNamed, test } from '../support/fixtures.ts';
import { withManager } from '../support/manager.ts';

const FORM = `<form method="post" action="/api/form" onclick="trusted.value = event.isTrusted">
  <input name="trusted" type="hidden"><input name="user" aria-label="User"><input name="code" aria-label="Code">
  <label><input type="checkbox" name="stay">Stay</label><button>Go on</button></form>
  <button type="button" onclick="fetch('/api/quiet')">Quiet</button>`;

test("a page that holds another extension's frame is read, and worked by DOM events", ({ agent, rig, site }) =>
  withManager(rig, async (menu) => {
    const inner = site.page(`<button onclick="this.after('Pressed inside')">Inner</button>`, 'localhost');
    await agent.open(site.page('First'));
    const url = site.page(`${FORM}<iframe src="${menu}"></iframe><iframe src="${inner}"></iframe>`);
    expect(await agent.open(url)).toContain('textbox "User"');
    await expect
      .poll(() => agent.call('browser_screenshot').then(({ text }) => text))
      .toMatch(/^error debugger_refused: .*password manager/);
    expect(JSON.parse(await agent.must('browser_get_content', { scope: 'page' })).content).toContain('Stay');
    expect(await agent.act('click', 'Inner')).toMatch(/^changed.*DOM events[\s\S]*Pressed inside/);
    // Chrome may end the debugger's session, or only refuse its commands and go on reporting requests.
    expect(await agent.act('click', 'Quiet')).toMatch(
      /^(?:unknown.*requests cannot be seen|changed.*a request went to the site).*DOM events/,
    );
    const steps = [
      { action: 'fill', target: 'User', value: 'mira' },
      { action: 'check', target: 'Stay' },
      { action: 'type', target: 'Code', value: '425' },
      { action: 'press', value: 'Backspace' },
      { action: 'press', value: 'Enter' },
    ];
    expect(await agent.must('browser_act', { steps })).toMatch(/^navigated.*DOM events[\s\S]*ok$/);
    expect(site.visitsTo('/api/form').map(({ body }) => body)).toEqual(['trusted=false&user=mira&code=42&stay=on']);
    expect(site.visitsTo('/api/quiet')).toHaveLength(1);

    await agent.open(site.page(FORM));
    expect(await agent.act('click', 'Go on')).not.toContain('DOM events');
    expect(site.visitsTo('/api/form')[1].body).toMatch(/^trusted=true/);
  }));

test('a batch goes on when the frame comes with the focus', ({ agent, rig, site }) =>
  withManager(rig, async (menu) => {
    const show = `document.body.append(Object.assign(document.createElement('iframe'), { src: '${menu}', onload: () => document.body.append('Menu shown') }))`;
    await agent.open(site.page(`${FORM}<script>addEventListener('focusin', () => ${show}, { once: true })</script>`));
    const steps = [
      { action: 'fill', target: 'User', value: 'mira', until: 'Menu shown' },
      { action: 'fill', target: 'Code', value: '42' },
      { action: 'click', target: 'Go on' },
    ];
    expect(await agent.must('browser_act', { steps })).toMatch(/^navigated \| 3 steps ran \|.*DOM events/);
    expect(site.visitsTo('/api/form').map(({ body }) => body)).toEqual(['trusted=false&user=mira&code=42']);
  }));

test('once the user has cancelled the debugging bar, the tab is only read', async ({ agent, rig, site }) => {
  const faults = faultsOf(rig.browser);
  const more = `<button onclick="fetch('/never')">Slow</button>
    <select aria-label="Size" onchange="fetch('/api/quiet')"><option>S<option>L</select>`;
  const url = site.page(FORM + more);
  const target = refNamed(await agent.open(url), 'Quiet');
  const steps = [
    { action: 'click', target: 'Slow' },
    { action: 'select', target: 'Size', value: 'L' },
  ];
  const running = agent.refused('browser_act', { steps });
  await expect.poll(() => site.visitsTo('/never'), { intervals: [10] }).toHaveLength(1);
  // The bar is beyond the reach of CDP, so this does what its Cancel button does.
  const debuggee = JSON.stringify({ tabId: (await faults.tabAt(url)).id });
  await rig.browser.inWorker(
    `chrome.debugger.detach(${debuggee}).then(() => chrome.debugger.onDetach.dispatch(${debuggee}, 'canceled_by_user'))`,
  );
  expect(await running).toMatch(/^error debugger_refused: Step 1 of 2.*The user cancelled/);
  const refusal = /^error debugger_refused: The user cancelled.*Ask them/;
  for (const restart of [true, false]) {
    expect(await agent.look()).toContain('textbox "User"');
    expect(await agent.refused('browser_act', { action: 'click', target })).toMatch(refusal);
    expect(await agent.refused('browser_navigate', { url: 'reload' })).toMatch(refusal);
    expect(await agent.refused('browser_screenshot')).toMatch(refusal);
    if (restart) await (await faults.stopWorker())();
  }
  expect(site.visitsTo('/api/quiet')).toEqual([]);
  await agent.must('browser_tabs', { action: 'new', url });
  expect(await agent.act('click', 'Quiet')).toMatch(/^changed/);
});
