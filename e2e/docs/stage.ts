import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { LEAN_FLAGS } from '../support/browser-flags.ts';
import { CLI, type Home, makeHome } from '../support/home.ts';
import { startUserBrowser } from '../support/user-browser.ts';
import { asInstalled } from './pages.ts';
import { startSampleWeb } from './sample-web.ts';

export interface How {
  input?: string;
  /** It goes on after it has printed what is expected, until its input ends, Ctrl-C, or the end of the page. */
  until?: 'end of input' | 'Ctrl-C' | 'end of page';
}

/** A reader of one page: an empty folder and home folder, and a browser that is set up. */
export interface Stage {
  home: Home;
  env: Record<string, string>;
  /** What stands in for a fixed port or path in a command, so that nothing else on the machine is reached. */
  swaps: Record<string, string>;
  write(path: string, text: string): void;
  run(command: string, prints: RegExp, how?: How): Promise<void>;
  afterwards(end: () => unknown): void;
}

const DROP_RESOLVER_RULES = 'for a; do shift; case $a in --host-resolver-rules=*) ;; *) set -- "$@" "$a";; esac; done';

async function startWorld() {
  const [home, web] = await Promise.all([makeHome(), startSampleWeb()]);
  const bin = join(home.path, 'bin');
  mkdirSync(bin);
  const programs = {
    tabsight: `exec '${process.execPath}' '${CLI}' "$@"`,
    browser: `${DROP_RESOLVER_RULES}\nexec '${home.browser}' "$@" ${web.flags}`,
    'google-chrome': `exec browser --headless --no-sandbox --disable-background-networking ${LEAN_FLAGS.join(' ')} "$@"`,
    'xdg-open': '',
    open: '',
    op: 'echo made-up-value',
  };
  for (const [name, line] of Object.entries(programs))
    writeFileSync(join(bin, name), `#!/bin/sh\n${line}\n`, { mode: 0o700 });
  home.browser = join(bin, 'browser');
  Object.assign(home.env, web.env, { PATH: bin + delimiter + home.env.PATH, TABSIGHT_BROWSER: home.browser });
  const chrome = await startUserBrowser(home);
  // As a reader would answer the popup's questions.
  const sites = web.hosts.map((host) => ({ host, access: 'act', unconfirmed: true }));
  await chrome.inWorker(`chrome.storage.local.set({ siteRules: ${JSON.stringify({ version: 1, sites })} })`);
  return { home, web, chrome };
}

export const test = base.extend<{ stage: Stage }, { world: Awaited<ReturnType<typeof startWorld>> }>({
  world: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const world = await startWorld();
      await use(world);
      await world.chrome.close();
      world.web.close();
      world.home.remove();
    },
    { scope: 'worker', timeout: 120_000 },
  ],

  stage: async ({ world: { home, web } }, use) => {
    const folder = mkdtempSync(join(home.work, 'page-'));
    const endings: (() => unknown)[] = [];
    const stage: Stage = {
      home,
      env: { ...home.env, TABSIGHT_HOME: `${folder}-home` },
      swaps: { 'localhost:3000': `localhost:${web.port}` },
      afterwards: (end) => endings.push(end),
      write(path, text) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      },
      async run(command, prints, { input = '', until } = {}) {
        const line = Object.entries(stage.swaps).reduce((text, swap) => text.replace(...swap), asInstalled(command));
        const child = spawn('bash', ['-c', line], { cwd: folder, env: stage.env, detached: true });
        const exit = once(child, 'exit');
        const running = () => child.exitCode === null && !child.signalCode;
        const interrupt = () => running() && process.kill(-child.pid, 'SIGINT') && exit;
        endings.push(interrupt);
        let output = '';
        for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
        child.stdin.on('error', () => {}).write(input);
        if (until)
          await expect
            .poll(() => !running() || prints.test(output), { timeout: 60_000 })
            .toBe(true)
            .catch(() => {});
        if (until === 'Ctrl-C' || until === 'end of page') expect(running(), output).toBe(true);
        if (until === 'Ctrl-C') await interrupt();
        else if (until !== 'end of page') {
          child.stdin.end();
          expect((await exit)[0], `${line}\n${output}`).toBe(0);
        }
        await expect.poll(() => output, { message: line }).toMatch(prints);
      },
    };
    await use(stage);
    for (const end of endings.reverse()) await end();
  },
});
