import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { messageOf } from '../../../shared/failure.ts';
import { within } from '../../../shared/waiting.ts';
import { readText } from '../../store/files.ts';
import { poll, runningWorker } from '../find-worker.ts';
import { explain, type LaunchSettings, planLaunch, START_MS, sandboxedIfPossible } from '../launch-plan.ts';
import { furnish } from '../scratch.ts';
import { writeSetup } from './folder.ts';
import { HAS_FIFOS, type Piped, spawnOnPipes } from './pipes.ts';

const CLOSE_MS = 15_000;

/** What the first owner is told. It may hold a proxy's password, so it is no argument. */
export interface Order {
  executable: string;
  settings: LaunchSettings;
}

/** Only an owner's own child is ever killed, with its helpers: a number that was written down may be another's by now. */
function kill({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(HAS_FIFOS ? -pid : pid, 'SIGKILL');
  } catch {
    // All of them have ended already.
  }
}

export async function endBrowser({ browser, child }: Piped): Promise<void> {
  const running = child?.pid !== undefined && child.exitCode === null && !child.signalCode;
  const ended = running ? once(child, 'exit') : browser.closed || once(browser, 'close');
  browser.send('Browser.close').catch(() => {});
  if ((await within(CLOSE_MS, Promise.resolve(ended))) || !child) return;
  kill(child);
  await ended;
}

export async function startBrowser(folder: string, { executable, settings }: Order): Promise<Piped> {
  const scratch = await furnish(folder);
  const { flags, env, setup } = await planLaunch(settings, scratch);
  await writeSetup(folder, setup);
  const log = join(folder, 'browser.log');

  async function start(all: string[]): Promise<Piped> {
    const piped = await spawnOnPipes(folder, [executable, all], { env, log });
    try {
      const loading = piped.browser.send('Extensions.loadUnpacked', { path: scratch.extension });
      if (!(await within(START_MS, loading))) throw new Error('it did not answer');
      await poll(() => runningWorker(piped.browser));
      return piped;
    } catch (error) {
      const exited = piped.browser.closed;
      kill(piped.child);
      await endBrowser(piped);
      const said = exited ? ((await readText(log)) ?? '').replace(/^(?=.)/gm, '[err] ') : '';
      throw new Error(`${exited ? 'it exited' : messageOf(error)}\n${said}`);
    }
  }
  return sandboxedIfPossible(flags, start).catch((error) => explain(error, executable, settings));
}
