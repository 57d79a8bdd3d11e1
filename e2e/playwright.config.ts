import { defineConfig } from '@playwright/test';
import type { Options } from './support/fixtures.ts';

/** What is under tools/ runs on both links. Playwright is only the test runner here: it attaches to no page. */
export default defineConfig<object, Options>({
  outputDir: '../test-results',
  timeout: 60_000,
  workers: 2,
  // Two browsers share the cores, so a wait can run out. A test that needs its retry is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'native', use: { link: 'native' } },
    { name: 'fallback', use: { link: 'launched' }, testMatch: 'tools/*.spec.ts' },
  ],
});
