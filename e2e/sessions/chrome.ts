import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { EXTENSION_ID } from '../../shared/identity.ts';
import { LEAN_FLAGS } from '../support/browser-flags.ts';
import { connectDevTools } from '../support/devtools.ts';
import type { Home } from '../support/home.ts';

const FLAGS = [
  ...LEAN_FLAGS,
  '--headless',
  '--remote-debugging-port=0',
  '--enable-unsafe-extension-debugging',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--password-store=basic',
  '--no-sandbox',
];

export type Chrome = Awaited<ReturnType<typeof startChrome>>;

/** A browser that another program runs, with a debugging port and no extension. */
export async function startChrome(home: Home, flags: string[] = []) {
  const folder = mkdtempSync(join(home.path, 'chrome-'));
  const args = [...FLAGS, ...flags, `--user-data-dir=${folder}`, 'about:blank'];
  const child = spawn(home.browser, args, { env: { ...home.env, TMPDIR: home.path }, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const said = () => readFileSync(join(folder, 'DevToolsActivePort'), 'utf8').split('\n');
  await expect(() => expect(said()).toHaveLength(2)).toPass({ intervals: [50], timeout: 30_000 });
  const [port, path] = said();
  const ws = `ws://127.0.0.1:${port}${path}`;
  const devtools = await connectDevTools(ws);
  const targets = async (type: string) =>
    (await devtools.send('Target.getTargets')).targetInfos.filter((target) => target.type === type);

  return {
    port: Number(port),
    http: `http://127.0.0.1:${port}`,
    ws,
    devtools,
    pages: async (): Promise<string[]> => (await targets('page')).map(({ url }) => url).sort(),
    workers: async () => (await targets('service_worker')).filter(({ url }) => url.includes(EXTENSION_ID)),
    async close() {
      devtools.close();
      child.kill();
      await exited;
    },
  };
}
