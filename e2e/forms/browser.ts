import { type BrowserSession, handleOn, inside } from '../../host/library/handle.ts';
import { loadSettings } from '../../host/store/settings.ts';
import type { FormList } from '../../shared/forms/model.ts';
import { test as base } from '../support/fixtures.ts';
import { makeHome } from '../support/home.ts';
import { startUserBrowser } from '../support/user-browser.ts';

const PATIENCE_MS = 20_000;

export interface FormReader {
  session: BrowserSession;
  /** Opens the page, and gives its observation and its forms. */
  open(url: string): Promise<FormList & { text: string }>;
}

/** A Chromium with the built extension. */
export const test = base.extend<object, { reader: FormReader }>({
  reader: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const home = await makeHome();
      const browser = await startUserBrowser(home);
      const own = process.env.HOME;
      process.env.HOME = home.path;
      const settings = await loadSettings({}, home.env);
      const handle = handleOn(settings, { kind: 'connected' });
      const { session } = inside(handle);
      const timeouts = { navigation: PATIENCE_MS, action: PATIENCE_MS };
      await use({
        session: handle,
        async open(url) {
          const { text } = await session.request('navigate', { url, budget: 20_000, timeouts }, 2 * PATIENCE_MS);
          return { ...(await session.request('forms', {}, PATIENCE_MS)), text };
        },
      });
      await session.close();
      process.env.HOME = own;
      await browser.close();
      home.remove();
    },
    { scope: 'worker' },
  ],
});
