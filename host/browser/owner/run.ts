import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { sleep } from '../../../shared/waiting.ts';
import { claim } from './claim.ts';
import { isOurs, keptFor, readSetup, removeFolder } from './folder.ts';
import { endBrowser, type Order, startBrowser } from './lifetime.ts';
import { HAS_FIFOS, type Piped, reopenPipes } from './pipes.ts';
import { Relay } from './relay.ts';

const LOOK_MS = 250;

export interface Launcher {
  order: Order;
  present(): boolean;
  onReady(piped: Piped): void;
}

/**
 * A shell that waits for this process to die and then starts its successor. So a browser whose owner is killed still
 * meets its time-out, though no client ever comes back. Gives the function that sends it away.
 */
function postStandby(): () => Promise<unknown> {
  if (!HAS_FIFOS) return async () => {};
  const script = 'read dismissed || exec "$@"';
  const standby = spawn('/bin/sh', ['-c', script, 'sh', ...process.argv.slice(0, 3)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(standby, 'exit').catch(() => {});
  standby.stdin.on('error', () => {});
  return () => {
    standby.stdin.end('\n');
    return exited;
  };
}

/** Keeps a browser until it is closed, idle or no longer wanted, and then removes it. Without a launcher it takes over. */
export async function runOwner(folder: string, stop: AbortController, launcher?: Launcher): Promise<void> {
  let serveWith = (_relay: Relay): void => {};
  const serving = new Promise<Relay>((resolve) => {
    serveWith = resolve;
  });
  if (!(await isOurs(folder))) return;
  const withdraw = await claim(folder, (client, { pathname, searchParams }) => {
    if (pathname === '/end') stop.abort();
    // Whoever asked for the end, or comes during it, learns of it when this process exits.
    if (pathname === '/link')
      void serving.then((relay) => stop.signal.aborted || relay.serve(client, searchParams.getAll('allow')));
    else
      client.listen(
        () => {},
        () => {},
      );
  });
  if (!withdraw) return;

  const dismissStandby = postStandby();
  let piped: Piped | undefined;
  try {
    const browser = launcher ? undefined : reopenPipes(folder);
    piped = launcher ? await startBrowser(folder, launcher.order) : browser && { browser };
    const setup = await readSetup(folder);
    if (!piped || !setup) return;
    piped.browser.once('close', () => stop.abort());
    const relay = new Relay(piped.browser, setup);
    async function wanted(): Promise<boolean> {
      // In this order, since a launcher saves and then leaves.
      const launcherPresent = launcher?.present() ?? false;
      const idleMs = await keptFor(folder);
      return idleMs === undefined ? launcherPresent : relay.idleMs < idleMs;
    }
    if (piped.browser.closed || !(await wanted())) return;
    serveWith(relay);
    launcher?.onReady(piped);
    while (!stop.signal.aborted && (await wanted())) await sleep(LOOK_MS, stop.signal).catch(() => {});
  } finally {
    stop.abort();
    if (piped) await endBrowser(piped);
    await dismissStandby();
    await withdraw();
    await removeFolder(folder);
  }
}
