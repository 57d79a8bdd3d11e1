import { fail } from '../../../shared/failure.ts';
import type { CallParams } from '../../../shared/panel-calls.ts';
import type { Link } from '../link/link.ts';
import { askRunner } from './ask-runner.ts';
import { currentJob } from './current.ts';
import { changeJob, startJob } from './run.ts';
import { lendTo, lendViewed, newSession } from './seat.ts';

/** The press of Run is the user's lending of the tab. */
export function startGoal({ goal, on }: CallParams<'startGoal'>, link: Link): Promise<void> {
  const session = newSession();
  return startJob({ session, kind: 'goal', title: goal }, async () => {
    const tab = on && (await lendViewed(session, on));
    return (options) => askRunner(link, 'goal', { goal, tab }, options);
  });
}

/**
 * Corrects the run, or follows it up if it has ended. A follow-up goes on in the tab where the run ended, unless that
 * has closed or left the site.
 */
export async function say({ text }: CallParams<'say'>, link: Link): Promise<void> {
  const {
    session,
    status,
    title,
    result,
    tab: last,
  } = currentJob() ?? fail('not_found', 'There is no run to add this to.', 'Start it as a new goal.');
  if (status === 'running') {
    changeJob((job) => ({ ...job, unheard: [...job.unheard, text] }));
    await askRunner(link, 'correct', { text }, { session });
    return;
  }
  await startJob({ session, kind: 'goal', title: text, follows: title }, async () => {
    const tab = last && (await lendTo(session, { tabId: last.id, site: last.site }));
    const earlier = { goal: title, result: result?.result ?? '' };
    return (options) => askRunner(link, 'goal', { goal: text, tab, earlier }, options);
  });
}
