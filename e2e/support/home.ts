import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '../../host/browser/find-browser.ts';

export const CLI = join(import.meta.dirname, '../../dist/cli.js');

export type Home = Awaited<ReturnType<typeof makeHome>>;

/** A scratch user: a home directory, a working folder inside it, and an environment that leads to nothing else. */
export async function makeHome() {
  const path = realpathSync(mkdtempSync(join(tmpdir(), 'home-')));
  const work = join(path, 'work');
  mkdirSync(work);
  const browser = await findBrowser(process.env.TABSIGHT_BROWSER);
  const env = {
    HOME: path,
    USERPROFILE: path,
    PATH: process.env.PATH ?? '',
    TABSIGHT_BROWSER: browser,
    LLM_PROVIDER: 'none',
  };

  /** Runs the built command. */
  const run = (args: string[], more: Record<string, string> = {}) =>
    new Promise<{ status: number; stdout: string; stderr: string }>((resolve) => {
      const options = { cwd: work, env: { ...env, ...more }, maxBuffer: 1 << 28 };
      execFile(process.execPath, ['--', CLI, ...args], options, (error, stdout, stderr) =>
        resolve({ status: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
      );
    });

  return {
    path,
    work,
    browser,
    env,
    run,
    remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 10 }),
  };
}
