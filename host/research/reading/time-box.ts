import { Script } from 'node:vm';
import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { errorCode } from '../../store/files.ts';

const call = new Script('work()');

/** Parses a page, or gives that up in time. A script's time-out is the one way to end work that never yields. */
export function parseInTime<Parsed>(work: () => Parsed, url: string, deadline: number): Parsed {
  const timeout = Math.ceil(Math.max(Math.min(deadline - Date.now(), LIMITS.parseMs), 1));
  try {
    return call.runInNewContext({ work }, { timeout }) as Parsed;
  } catch (error) {
    const late = errorCode(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    const cause = `The page of ${new URL(url).host} ${late ? 'took too long to read' : 'cannot be parsed'}.`;
    return fail(late ? 'timeout' : 'bad_reply', cause, 'Use another source.');
  }
}
