import { defineConfig } from '@playwright/test';
import type { Options } from '../support/fixtures.ts';

/** `npm run test:model` runs these, with the variables that name its Ollama. `npm test` does not match the names. */
export default defineConfig<object, Options>({
  testMatch: '*.real.ts',
  outputDir: '../../test-results/real',
  timeout: 240_000,
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { link: 'launched' },
});
