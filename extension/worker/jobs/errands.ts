import type { CallParams } from '../../../shared/panel-calls.ts';
import type { TableFile } from '../../../shared/runner.ts';
import type { Link } from '../link/link.ts';
import { askRunner } from './ask-runner.ts';
import { lendViewed, newSession, requireNotStopped, vacate } from './seat.ts';

/** Work in the browser that is over too soon to be shown as a run. */
async function inSession<T>(work: (session: string) => Promise<T>): Promise<T> {
  requireNotStopped();
  const session = newSession();
  return work(session).finally(() => vacate(session));
}

/** It ends with the popup, which alone can save the file. */
export const readTable = (
  { on, ...wanted }: CallParams<'table'>,
  link: Link,
  signal: AbortSignal,
): Promise<TableFile> =>
  inSession(async (session) => {
    const tab = await lendViewed(session, on);
    return askRunner(link, 'table', { ...wanted, tab }, { session, signal });
  });

export const refreshSkill = (skill: CallParams<'refreshSkill'>, link: Link): Promise<unknown> =>
  inSession((session) => askRunner(link, 'refreshSkill', skill, { session }));
