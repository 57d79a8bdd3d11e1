import { faultsOf } from '../support/faults.ts';
import { expect, test } from '../support/fixtures.ts';
import { ACCOUNT, openShop, secretsIn } from '../support/shop.ts';

test('masking holds for every client and a new worker, and a reloaded extension locks the tab', async ({
  rig,
  site,
}) => {
  const shop = openShop(site);
  const faults = faultsOf(rig.browser);
  const env = { TABSIGHT_SECRET_SHOP: ACCOUNT.password, TABSIGHT_SECRET_SHOP_ORIGIN: shop.origin };
  const [agent, other] = [await rig.connect([], env), await rig.connect()];
  await agent.open(`${shop.origin}/sign-in`);
  await agent.must('browser_fill', { secrets: { password: 'shop' } });
  await agent.act('click', 'Sign in');

  // What is copied from the page's echo is masked before it can be pasted elsewhere.
  await agent.act('copy', 'css=#word');
  await agent.must('browser_tabs', {
    action: 'new',
    url: site.page(`<input aria-label="Box" oninput="fetch('/api/got?' + this.value)">`),
  });
  await agent.act('paste', 'Box');
  await expect.poll(() => site.visitsTo('/api/got').map(({ query }) => String(query))).toEqual(['***=']);
  await agent.must('browser_tabs', { action: 'close' });

  await (await faults.stopWorker())();
  const elsewhere = site.url('/account', 'localhost');
  for (const seen of [await agent.look(), await other.open(elsewhere)]) {
    expect(seen).toContain('Your word | ***');
    expect(secretsIn(seen)).toEqual([]);
  }
  expect(await agent.refused('browser_evaluate_js', { expression: '1' })).toMatch(/^error secret_present/);
  await other.close();

  await (await faults.reloadExtension())();
  for (const [tool, args] of [
    ['browser_observe', {}],
    ['browser_get_content', {}],
    ['browser_screenshot', {}],
    ['browser_evaluate_js', { expression: 'document.body.innerText' }],
    ['browser_act', { action: 'click', target: 'Remind me' }],
    ['browser_navigate', { url: 'reload' }],
    ['browser_navigate', { url: `${shop.origin}/account#top` }],
  ] as const)
    expect(await agent.refused(tool, args), tool).toMatch(/^error tab_locked/);
  expect(secretsIn(await agent.must('browser_tabs'))).toEqual([]);
  expect(await agent.open(site.page('Free again'))).toContain('Free again');
  await agent.close();
});
