import type { VNode } from 'preact';
import { useDraft } from '../use-draft.ts';
import type { ViewProps } from '../use-worker.ts';
import { GoalBox } from './goal-box.tsx';
import { JobView } from './job-view.tsx';

/** The latest run until it is put away, and otherwise the box for the next. */
export function Goals(view: ViewProps): VNode {
  const [goal, setGoal] = useDraft('goal');
  const { job } = view.state;
  function dismiss(next?: string): void {
    if (next) setGoal(next);
    view.send({ type: 'dismissJob' });
  }
  if (job) return <JobView {...view} job={job} onDismiss={dismiss} />;
  return (
    <section aria-labelledby="goal-title">
      <h2 id="goal-title">What should Tabsight do?</h2>
      <GoalBox {...view} label="Goal" goal={goal} onInput={setGoal} onStarted={() => setGoal('')} />
    </section>
  );
}
