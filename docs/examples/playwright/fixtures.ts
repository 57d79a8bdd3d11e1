import { test as base } from '@playwright/test';
import { type BrowserSession, close, launch, screenshot, unwrap } from 'tabsight';
import { type Shop, serveShop } from '../shop.ts';

/** Each worker has a shop and a browser of its own. For a hosted grid, `attach` takes the place of `launch`. */
export const test = base.extend<{ pictureOfFailure: undefined }, { shop: Shop; session: BrowserSession }>({
  shop: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const shop = await serveShop();
      await use(shop);
      shop.close();
    },
    { scope: 'worker' },
  ],

  session: [
    async ({ shop }, use) => {
      const { session } = unwrap(await launch(shop.url));
      await use(session);
      await close(session);
    },
    { scope: 'worker' },
  ],

  pictureOfFailure: [
    async ({ session }, use, info) => {
      await use(undefined);
      if (info.status === info.expectedStatus) return;
      const picture = await screenshot(session, info.outputPath('failure.png'));
      if (picture.success) await info.attach('page', { path: picture.path });
    },
    { auto: true },
  ],
});
