/** `npm start` shows the main job on a sample site, and `npm start -- <command>` runs that command. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { buildIfStale, CLI } from './workshop/fresh-build.ts';
import { handOver } from './workshop/hand-over.ts';
import { hasBrowser, installBrowser } from './workshop/provide-browser.ts';

const args = process.argv.slice(2);
const envFile = existsSync('.env') ? resolve('.env') : undefined;
const tabsight = envFile ? [CLI, '--env-file', envFile] : [CLI];

/** Whether the command may launch a browser and none is named for it. */
async function needsBrowser(): Promise<boolean> {
  if (args.some((arg) => /^(--browser(=|$)|--help$|-h$)/.test(arg))) return false;
  if (args.length && !args.some((arg) => /^(read|--headless|--headed|--saved-profile(=.*)?)$/.test(arg))) return false;
  const { loadSettings } = await import('../host/store/settings.ts');
  // Bad settings are the command's to report.
  return loadSettings({ envFile }).then(
    ({ browser }) => !browser,
    () => false,
  );
}

buildIfStale();
if (!(await hasBrowser()) && (await needsBrowser())) installBrowser();

if (args.length) {
  // npm moves to the checkout, but relative paths are meant from where the command was typed.
  process.exitCode = await handOver([...tabsight, ...args], process.env.INIT_CWD);
} else {
  const { runDemo } = await import('./demo/demo.ts');
  await runDemo(tabsight);
}
