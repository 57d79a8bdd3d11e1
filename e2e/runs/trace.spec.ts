import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { expect, test } from '../library-support.ts';
import { LEAN_FLAGS } from '../support/browser-flags.ts';

const PLAYWRIGHT = join(import.meta.dirname, '../../node_modules/playwright-core/cli.js');

test("a run's trace opens in Playwright's viewer", async ({ home, lib, site }) => {
  const url =
    site.page(`<title>Cart</title><h1>Your cart</h1><button onclick="pay()">Pay {url}</button><p id="said"></p>
    <script>
      async function pay() {
        console.warn('Paying now');
        said.textContent = await (await fetch('/api/pay', { method: 'POST', body: 'amount=12' })).text();
        throw new Error('No receipt');
      }
    </script>`);
  const own = { home: join(home.path, '.tabsight'), browser: home.browser, headless: true };
  const session = await lib.openSession({ ...own, url, goal: 'Pay for the cart' });
  await session.click('button "Pay {url}"');
  await session.assertText('Thank you', { timeoutMs: 0 });
  const { artifacts } = await session.finish({ passed: false, summary: 'Nobody says thanks' });

  const args = [PLAYWRIGHT, 'show-trace', '--host', '127.0.0.1', '--port', '0', `${artifacts.trace}`];
  // Playwright opens the system's browser too, unless it is under test.
  const server = spawn(process.execPath, args, { env: { ...home.env, PWTEST_UNDER_TEST: '1' } });
  const browser = await chromium.launch({ args: LEAN_FLAGS, executablePath: home.browser });
  try {
    let said = '';
    while (!/http:\S+\s/.test(said)) said += await once(server.stdout, 'data');
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    await page.goto(/http:\S+/.exec(said)?.[0] ?? '');
    const actions = page.getByRole('treeitem');
    await expect(actions).toHaveText(
      [/^Open http/, /^Click button "Pay \{url\}"/, /^Assert .*Thank you/, /^Failed: Nobody says thanks/],
      {
        timeout: 20_000,
      },
    );
    await expect(page.locator('.film-strip-frame').first()).toBeVisible();
    await actions.nth(1).click();
    const picture = page.locator('iframe.snapshot-visible').contentFrame().locator('img');
    await expect.poll(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth)).toBeGreaterThan(600);

    const open = (name: string) => page.getByRole('tab', { name }).first().click();
    await open('Errors');
    await expect(page.getByText('The page had: "Your cart')).toBeVisible();
    await open('Console');
    await expect(page.locator('.console-line')).toContainText(['Paying now', 'No receipt']);
    await open('Network');
    await page.getByText('pay', { exact: true }).click();
    await open('Payload');
    await expect(page.getByText('amount=12')).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('trace.png') });
  } finally {
    await browser.close();
    server.kill();
  }
});
