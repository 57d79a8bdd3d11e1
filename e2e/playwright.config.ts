import { defineConfig } from '@playwright/test';
import type { Options } from './support/fixtures.ts';

/** What is under tools/ runs on both links. Playwright is only the test runner here: it attaches to no page. */
export default defineConfig<object, Options>({
  outputDir: '../test-results',
  timeout: 60_000,
  // Most tests wait on a page or a timer for much of their time, so two cores keep three of them busy.
  workers: 3,
  // The browsers share the cores, so a wait can run out. A test that needs its retry is still listed, as flaky.
  retries: process.env.CI ? 1 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'native', use: { link: 'native' } },
    { name: 'fallback', use: { link: 'launched' }, testMatch: 'tools/*.spec.ts' },
  ],
});
