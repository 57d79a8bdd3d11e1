import { defineConfig } from '@playwright/test';
import type { Options } from './support/fixtures.ts';

/** With ALL_TESTS, the tests tagged `@slow` run too, and all of tools/ runs on both links. */
const all = Boolean(process.env.ALL_TESTS);
/** The specs whose subject differs between the links. The others test what lies above or below them. */
const LINK_BOUND = 'tools/{act,files,fill-secrets,hard-pages,navigate,prompts,screenshot,search,server,tabs}.spec.ts';

/** Playwright is only the test runner here: it attaches to no page. */
export default defineConfig<object, Options>({
  outputDir: '../test-results',
  timeout: 90_000,
  // A wait ends as soon as it is met, so only a failing test pays for this.
  expect: { timeout: 15_000 },
  // One test or another is always waiting on a page or a timer, so it takes three to keep two cores busy.
  workers: 3,
  // The browsers share the cores, so a wait can run out. A test that needs its retry is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  grepInvert: all ? undefined : /@slow/,
  reporter: 'list',
  projects: [
    { name: 'native', use: { link: 'native' } },
    { name: 'fallback', use: { link: 'launched' }, testMatch: all ? 'tools/*.spec.ts' : LINK_BOUND },
  ],
});
