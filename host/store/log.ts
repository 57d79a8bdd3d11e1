import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { LIMITS } from '../../shared/limits.ts';

export type Log = (event: string, fields?: Record<string, unknown>) => void;

/** A log of JSON lines that several processes can share. Callers keep arguments and page text out of it. */
export function openLog(path: string): Log {
  return (event, fields) => {
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size;
      if (size === undefined) mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      else if (size > LIMITS.logBytes) renameSync(path, `${path}.1`);
      const entry = { time: new Date().toISOString(), pid: process.pid, event, ...fields };
      appendFileSync(path, `${JSON.stringify(entry)}\n`, { mode: 0o600 });
    } catch {
      // A full disk must not take the browser link down with it.
    }
  };
}
