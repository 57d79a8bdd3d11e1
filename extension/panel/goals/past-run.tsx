import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../../shared/runs.ts';
import { BackButton } from '../back-button.tsx';
import { ConfirmButton } from '../confirm-button.tsx';
import { Trouble } from '../trouble.tsx';
import { useTask } from '../use-task.ts';
import type { ViewProps } from '../use-worker.ts';
import { when } from '../wording.ts';
import { GoalBox } from './goal-box.tsx';
import { Outcome } from './outcome.tsx';
import { RunHeading } from './run-heading.tsx';

export function PastRun({ run, onBack, ...view }: ViewProps & { run: RunRecord; onBack(): void }): VNode {
  const [[goal, setGoal], deleting] = [useState<string>(), useTask<void>()];
  const remove = (): unknown => deleting.run(() => view.call('deleteRun', { id: run.id }).then(onBack));
  return (
    <section aria-labelledby="run-title" class="run">
      <RunHeading title={run.goal} status={run.status} result={run.result} detail={when(run.startedAt)}>
        <BackButton onBack={onBack} />
      </RunHeading>
      <Outcome {...view} run={run}>
        {goal === undefined && (
          <button type="button" class="again" onClick={() => setGoal(run.goal)}>
            Run again
          </button>
        )}
        {run.status !== 'running' && <ConfirmButton what="this run" onConfirm={remove} />}
      </Outcome>
      <Trouble error={deleting.error} />
      {goal !== undefined && (
        <GoalBox {...view} label="Goal to run again" goal={goal} onInput={setGoal} onStarted={() => view.show('Now')} />
      )}
    </section>
  );
}
