/** `npm run test:model [-- MODEL]`: the tests that need a real model, on an Ollama of their own. */
import { spawnSync } from 'node:child_process';
import { buildIfStale } from './workshop/fresh-build.ts';
import { hasBrowser, installBrowser } from './workshop/provide-browser.ts';
import { startRealModel } from './workshop/real-model.ts';

buildIfStale();
if (!process.env.TABSIGHT_BROWSER && !(await hasBrowser())) installBrowser();

const model = await startRealModel(process.argv[2]);
const options = { shell: true, stdio: 'inherit', env: { ...process.env, ...model.env } } as const;
const { status } = spawnSync('playwright test --config e2e/real/playwright.config.ts', options);
await model.stop();
process.exitCode = status ?? 1;
