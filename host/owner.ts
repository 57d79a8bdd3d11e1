/** The detached process that keeps a launched browser: `owner.js FOLDER`, and `launch` after it for the first one. */
import { once } from 'node:events';
import { toFailure } from '../shared/failure.ts';
import type { Report } from './browser/owner/client.ts';
import { type Launcher, runOwner } from './browser/owner/run.ts';
import { END_SIGNALS } from './store/processes.ts';

const [folder = '', role] = process.argv.slice(2);
const stop = new AbortController();
for (const event of [...END_SIGNALS, 'uncaughtException']) process.on(event, () => stop.abort());

const report = (said: Report): Promise<unknown> =>
  new Promise((resolve) => (process.connected ? process.send?.(said, resolve) : resolve(undefined)));

async function awaitOrder(): Promise<Launcher> {
  const [order] = await once(process, 'message');
  return {
    order,
    present: () => Boolean(process.connected),
    onReady: ({ child }) =>
      void report({ unsandboxed: child?.spawnargs.includes('--no-sandbox') && process.getuid?.() !== 0 }),
  };
}

await runOwner(folder, stop, role === 'launch' ? await awaitOrder() : undefined).catch((error) =>
  report({ failure: toFailure(error) }),
);
process.exit(0);
