import type { CallParams } from '../../../shared/panel-calls.ts';
import type { Link } from '../link/link.ts';
import { askRunner } from './ask-runner.ts';
import { changeJob, type JobWork, startJob } from './run.ts';
import { newSession } from './seat.ts';

export function startResearch({ prompt, depth }: CallParams<'startResearch'>, link: Link): Promise<void> {
  const work: JobWork = async (options) => {
    const result = await askRunner(link, 'research', { prompt, depth }, options);
    changeJob((job) => ({ ...job, research: job.research && { ...job.research, result } }));
    return null;
  };
  return startJob(
    { session: newSession(), kind: 'research', title: prompt, research: { events: [] } },
    async () => work,
  );
}
