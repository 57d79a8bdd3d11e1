import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { type Failure, fail, hasCode, TabsightError } from '../../../shared/failure.ts';
import type { Line } from '../../../shared/protocol/messages.ts';
import { sleep } from '../../../shared/waiting.ts';
import { dial } from '../../bridge/socket.ts';
import { distFolder } from '../../store/places.ts';
import type { Settings } from '../../store/setting-table.ts';
import { findBrowser } from '../find-browser.ts';
import { environmentForChild, NO_SANDBOX, START_MS } from '../launch-plan.ts';
import { currentOwner } from './claim.ts';
import { isOurs, makeFolder } from './folder.ts';
import type { Order } from './lifetime.ts';
import { pipesAreRead } from './pipes.ts';

const POLL_MS = 50;

export const START_ANEW = 'Close the session (`tabsight sessions close NAME`, if it is saved) and start anew.';

/** The first owner's answer to its order. */
export interface Report {
  failure?: Failure;
  unsandboxed?: boolean;
}

/** It gets none of this process's Node options, which may open an inspector or load a test runner. */
const startOwner = (folder: string, ...args: string[]): ChildProcess =>
  fork(join(distFolder(), 'owner.js'), [folder, ...args], {
    cwd: join(folder, '..'),
    env: { ...environmentForChild(), NODE_OPTIONS: undefined },
    execArgv: [],
    detached: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });

/** Until the browser is marked as kept, its owner ends it as soon as the channel to this process closes. */
export async function launchOwned(settings: Settings): Promise<string> {
  const { home, headed, savedProfile, incognito, proxy, proxyBypass } = settings;
  const executable = await findBrowser(settings.browser);
  const order: Order = {
    executable,
    settings: { home, headed, savedProfile, incognito, proxy, proxyBypass, allow: [] },
  };
  const folder = await makeFolder();
  const owner = startOwner(folder, 'launch');
  owner.send(order, () => {});
  const silence = once(owner, 'disconnect').then(() => []);
  const [report]: Report[] = await Promise.race([once(owner, 'message'), silence]);
  owner.unref();
  owner.channel?.unref();
  if (!report)
    fail(
      'launch_failed',
      'The process that keeps the browser ended.',
      'Try again; if it recurs, install Tabsight again.',
    );
  if (report.failure) throw new TabsightError(report.failure);
  if (report.unsandboxed) console.error(NO_SANDBOX);
  return folder;
}

function gone(): never {
  const message = "The session's browser has ended: it was closed, idle for too long, or killed.";
  return fail('browser_gone', message, START_ANEW);
}

/** A dead owner is replaced. Of several that are started at once, all but one step back. */
async function reach(folder: string, path: string, signal?: AbortSignal): Promise<Line> {
  let replaced: number | undefined;
  for (const end = Date.now() + START_MS; Date.now() < end; await sleep(POLL_MS, signal)) {
    if (!(await isOurs(folder))) gone();
    const { record, next } = await currentOwner(folder);
    const line = record && (await dial(record, path).catch(() => undefined));
    if (line) return line;
    if (record) continue;
    if (!pipesAreRead(folder)) gone();
    if (replaced === next) continue;
    replaced = next;
    const owner = startOwner(folder).on('error', () => {});
    owner.unref();
    owner.channel?.unref();
  }
  return fail('disconnected', "The process that keeps the session's browser does not answer.", 'Try again.');
}

export const linkToOwned = (folder: string, { allow = [] }: Settings, signal?: AbortSignal): Promise<Line> =>
  reach(folder, `link?${new URLSearchParams(allow.map((host) => ['allow', host]))}`, signal);

/** Resolves once the browser and its owner have ended. */
export async function endOwned(folder: string): Promise<void> {
  const line = await reach(folder, 'end').catch((error) =>
    hasCode(error, 'browser_gone') ? undefined : Promise.reject(error),
  );
  if (line) await new Promise<void>((resolve) => line.listen(() => {}, resolve));
}
