import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from './support/fixtures.ts';
import { CLI, makeHome } from './support/home.ts';

export { expect } from './support/fixtures.ts';

/** The address of one of the built package's entries. */
export const entry = (name: string): string => pathToFileURL(join(CLI, `../${name}.js`)).href;

interface Shared {
  lib: typeof import('../host/index.ts');
  testing: typeof import('../host/testing.ts');
  /** The settings that keep a launched browser to a scratch home. */
  own: { home: string; browser: string; llmProvider: string };
  /** A launched browser, which the tests of a worker share. */
  session: import('../host/index.ts').BrowserSession;
}

export const test = base.extend<object, Shared>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  lib: [async ({}, use) => use(await import(entry('index'))), { scope: 'worker' }],
  // biome-ignore lint/correctness/noEmptyPattern: as above
  testing: [async ({}, use) => use(await import(entry('testing'))), { scope: 'worker' }],
  own: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const home = await makeHome();
      await use({ home: join(home.path, '.tabsight'), browser: home.browser, llmProvider: 'none' });
      home.remove();
    },
    { scope: 'worker' },
  ],
  session: [
    async ({ lib, own }, use) => {
      const { session } = lib.unwrap(await lib.launch({ ...own, actionTimeout: '1500ms' }));
      await use(session);
      await lib.close(session);
    },
    { scope: 'worker' },
  ],
});
