import { withManager } from '../support/manager.ts';
import { answering } from '../support/questions.ts';
import { expect, test } from '../support/wary.ts';

const managed = ({ home, chrome }, use) => withManager({ home, browser: chrome }, use);

test('without the debugger, a payment still waits for the user', ({ wary, client, site, newHost }) =>
  managed(wary, async (menu) => {
    const form = `<form onsubmit="fetch('/api/paid'); this.after('Paid'); return false"><input aria-label="Name"><button>Pay $12</button></form>`;
    await client.open(site.page(`${form}<iframe src="${menu}"></iframe>`, newHost()));
    await expect.poll(async () => (await client.call('browser_screenshot')).text).toContain('debugger_refused');
    const ask = answering(wary.popup, client, 'confirm');
    const click = { action: 'click', target: 'Pay $12' };
    for (const step of [click, { action: 'press', target: 'Name', value: 'Enter' }])
      expect((await ask('no', 'browser_act', step)).text).toMatch(/^error refused/);
    expect(site.visitsTo('/api/paid')).toEqual([]);
    expect((await ask('yes', 'browser_act', click)).text).toMatch(/^changed.*DOM events/);
    await expect.poll(() => site.visitsTo('/api/paid')).toHaveLength(1);
  }));

for (const when of ['before the call', 'in mid-batch']) {
  test(`a denied link sends no request when the debugger is shut out ${when}`, ({ wary, connect, site, newHost }) =>
    managed(wary, async (menu) => {
      const denied = newHost();
      const client = await connect(['--deny-sites', denied]);
      const show = `document.body.append(Object.assign(document.createElement('iframe'), { src: '${menu}', onload: () => document.body.append('Menu shown') }))`;
      const body = `<input aria-label="User"><a href="${site.url('/api/out', denied)}">Out</a>
        <script>addEventListener('focusin', () => ${show}, { once: true })</script>`;
      await client.open(site.page(body, newHost()));
      const steps = [
        { action: 'fill', target: 'User', value: 'mira', until: 'Menu shown' },
        { action: 'click', target: 'Out' },
      ];
      if (when === 'before the call') await client.must('browser_act', steps.shift());
      const { text } = await client.call('browser_act', { steps });
      expect(site.visitsTo('/api/out'), text).toEqual([]);
      expect(text).toMatch(/^error site_denied/);
      expect(await client.open(site.page('Back', newHost()))).toMatch(/Back$/);
    }));
}
