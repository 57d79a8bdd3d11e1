import { fail } from '../../../shared/failure.ts';
import { portOf } from '../../../shared/urls.ts';
import { SETTING_TABLE } from '../../store/setting-table.ts';
import { parseAwaited } from './listening.ts';
import type { AppOptions } from './start.ts';

const START_MS = 60_000;

export interface StartOptions {
  /** A shell command that runs the app. All that it starts ends with the run. */
  start?: string;
  /** The address or port that answers once the app is ready. By default it is the port of the test's address. */
  waitFor?: string | number;
  /** Such as `90s`; a number is milliseconds. */
  startTimeout?: string | number;
}

export function parseTime(given: string | number, name: string): number {
  const { data, error } = SETTING_TABLE.idleTimeout.schema.safeParse(given);
  return (
    data ??
    fail('invalid_argument', `${name} is ${JSON.stringify(given)}: ${error?.issues[0]?.message}.`, 'Correct it.')
  );
}

/** An error page answers too, and the test is the one to say so. */
function awaitedAt(url: string): AppOptions['waitFor'] {
  if (/^(?:file:|[.~/\\]|[^/:]*\.x?html?$)/i.test(url)) return undefined;
  const address = parseAwaited(url);
  const isLocal = typeof address !== 'number' && /^(?:127\.0\.0\.1|\[::1\]|(?:.*\.)?localhost)$/.test(address.hostname);
  return isLocal ? portOf(address) : address;
}

export function appOptions({ start, waitFor, startTimeout }: StartOptions, url?: string): AppOptions | undefined {
  const timeoutMs = startTimeout === undefined ? START_MS : parseTime(startTimeout, '--start-timeout');
  if (start !== undefined && !start.trim())
    fail('invalid_argument', '--start is empty.', 'Give the command that runs the app.');
  if (waitFor !== undefined) return { command: start, waitFor: parseAwaited(String(waitFor)), timeoutMs };
  return start ? { command: start, waitFor: url ? awaitedAt(url) : undefined, timeoutMs } : undefined;
}
