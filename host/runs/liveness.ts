import { readFileSync } from 'node:fs';
import { isRunning } from '../store/processes.ts';

/** Where the system does not say when a process began, a run shows that it is alive by touching its header. */
export const TOUCH_MS = 10_000;
const STALE_MS = 6 * TOUCH_MS;

/** On Linux: what no other process with this id has had, or `dead` for one that only waits to be reaped. */
export function birthOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return state === 'Z' ? 'dead' : `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${fields[18]}`;
  } catch {
    return undefined;
  }
}

/** Whether the process that began a run is still there. Its id may have passed to another. */
export const isAlive = ({ pid, birth }: { pid: number; birth?: string }, touchedAt: number): boolean =>
  isRunning(pid) && (birth ? birthOf(pid) === birth : Date.now() - touchedAt < STALE_MS);
