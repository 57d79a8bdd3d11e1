import type { KnipConfig } from 'knip';

/** Where code is entered, beyond what the scripts of package.json and the tests' configs name. */
export default {
  entry: [
    'host/{index,protected-fill,testing,owner,popup-runner,native-host}.ts',
    'host/viewer/app/main.tsx',
    'extension/entrypoints/**/*.{ts,tsx}',
    'scripts/*.ts',
    'scripts/content-model/in-page.ts',
    '.config/*.ts',
    'docs/examples/**/*.ts',
    'e2e/library-types.ts',
    'e2e/widgets/*',
  ],
  playwright: { config: 'e2e/**/playwright.config.ts' },
  vitest: { config: '.config/vitest.ts' },
  // Its files are served to a browser.
  ignoreDependencies: ['todomvc'],
  // The tests start programs of the system.
  exclude: ['binaries'],
} satisfies KnipConfig;
