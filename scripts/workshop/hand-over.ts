import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { END_SIGNALS } from '../../host/store/processes.ts';

const PARENT = process.ppid;

/** Runs Node on `args` with this process's streams and signals, and gives its exit status as a shell would. */
export async function handOver(args: string[], cwd?: string): Promise<number> {
  // Without `--`, Node takes an `--env-file` among the script's arguments for its own.
  const child = spawn(process.execPath, ['--', ...args], { stdio: 'inherit', cwd });
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of END_SIGNALS) process.on(signal, forward);
  // npm passes a signal to its shell, and Debian's shell just dies of it, so being orphaned counts as one.
  const watch = setInterval(() => {
    if (process.ppid === PARENT) return;
    clearInterval(watch);
    forward('SIGTERM');
  }, 250).unref();
  const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  for (const signal of END_SIGNALS) process.off(signal, forward);
  return status ?? 128 + constants.signals[signal];
}
