import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Home } from '../support/home.ts';
import { type Contestant, peerRef, startMcpServer } from './contestant.ts';

export const PEER_PACKAGES = ['@playwright/mcp@0.0.86', 'chrome-devtools-mcp@1.13.0', 'agent-browser@0.41.2'];

/** The peers are no dependency of the project, so they go in a scratch folder. */
const FOLDER = join(tmpdir(), `tabsight-bench-${PEER_PACKAGES.join().replace(/\D+/g, '')}`);
const inPackage = (path: string): string => join(FOLDER, 'node_modules', path);

export function installPeers(): void {
  if (existsSync(inPackage('.package-lock.json'))) return;
  mkdirSync(FOLDER, { recursive: true });
  execFileSync('npm', ['install', '--ignore-scripts', '--prefix', FOLDER, ...PEER_PACKAGES], {
    stdio: ['ignore', 2, 2],
  });
}

export async function playwrightMcp(home: Home, browser: string): Promise<Contestant> {
  const args = [
    inPackage('@playwright/mcp/cli.js'),
    '--headless',
    '--isolated',
    '--no-sandbox',
    '--executable-path',
    browser,
    '--viewport-size',
    '1280x720',
  ];
  const { call, toolList, close } = await startMcpServer({
    command: process.execPath,
    args,
    cwd: home.work,
    env: home.env,
  });
  const open = (url: string): Promise<string> => call('browser_navigate', { url });
  const look = (): Promise<string> => call('browser_snapshot');
  return {
    name: 'Playwright MCP',
    open,
    look,
    toolList,
    close,
    async fillForm({ url, texts, select, check, submit }) {
      const page = (await open(url)) + (await look());
      const target = (name: string): string => peerRef(page, name, /ref=(\w+)/);
      const entries = [
        ...Object.entries(texts).map((entry) => ['textbox', ...entry]),
        ['combobox', ...select],
        ['checkbox', check, 'true'],
      ];
      const filled = await call('browser_fill_form', {
        fields: entries.map(([type, name, value]) => ({ type, name, value, target: target(name) })),
      });
      return page + filled + (await call('browser_click', { target: target(submit) })) + (await look());
    },
  };
}

export async function devtoolsMcp(home: Home, browser: string): Promise<Contestant> {
  const script = inPackage('chrome-devtools-mcp/out/Default/gen/src/bin/chrome-devtools-mcp.js');
  const args = [
    script,
    '--headless',
    '--isolated',
    '--executablePath',
    browser,
    '--viewport',
    '1280x720',
    '--no-usage-statistics',
    '--no-performance-crux',
  ];
  const env = { ...home.env, CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1' };
  const { call, toolList, close } = await startMcpServer({ command: process.execPath, args, cwd: home.work, env });
  const open = (url: string): Promise<string> => call('navigate_page', { pageId: 1, url });
  const look = (): Promise<string> => call('take_snapshot', { pageId: 1 });
  return {
    name: 'Chrome DevTools MCP',
    open,
    look,
    toolList,
    close,
    async fillForm({ url, texts, select, check, submit }) {
      const page = (await open(url)) + (await look());
      const uid = (name: string): string => peerRef(page, name, /uid=(\S+)/);
      const elements = [...Object.entries(texts), select, [check, 'true']].map(([name, value]) => ({
        uid: uid(name),
        value,
      }));
      return (
        page +
        (await call('fill_form', { pageId: 1, elements })) +
        (await call('click', { pageId: 1, uid: uid(submit), includeSnapshot: true }))
      );
    },
  };
}

export async function agentBrowser(home: Home, browser: string): Promise<Contestant> {
  const program = inPackage(`agent-browser/bin/agent-browser-${process.platform}-${process.arch}`);
  chmodSync(program, 0o755);
  const env = {
    ...home.env,
    AGENT_BROWSER_SOCKET_DIR: home.path,
    AGENT_BROWSER_EXECUTABLE_PATH: browser,
    AGENT_BROWSER_NO_VERSION_CHECK: '1',
  };
  const run = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(program, args, { env, maxBuffer: 1 << 28 })).stdout;
  await run('set', 'viewport', '1280', '720');
  return {
    name: 'agent-browser',
    open: (url) => run('open', url),
    look: () => run('snapshot'),
    close: () => run('close'),
    async fillForm({ url, texts, select, check, submit }) {
      const page = await run('batch', `open ${url}`, 'snapshot -i');
      const ref = (name: string): string => `@${peerRef(page, name, /ref=(\w+)/)}`;
      const fills = Object.entries(texts).map(([name, value]) => `fill ${ref(name)} ${value}`);
      return (
        page +
        (await run(
          'batch',
          ...fills,
          `select ${ref(select[0])} ${select[1]}`,
          `check ${ref(check)}`,
          `click ${ref(submit)}`,
          'snapshot -c',
        ))
      );
    },
  };
}
