import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { isStep } from '../../../shared/test-runs.ts';
import { capital, clip } from '../../../shared/text.ts';
import { Composer } from './comments/composer.tsx';
import { useFeedback } from './comments/use-feedback.ts';
import { Filmstrip } from './filmstrip.tsx';
import { Empty, Link, Trouble } from './parts.tsx';
import type { Go, Place } from './place.ts';
import { StepList } from './step-list.tsx';
import { Tabs } from './tabs.tsx';
import { useRun } from './use-run.ts';
import { Verdict } from './verdict.tsx';
import { stepToShow, type View } from './view.ts';
import './verdict.css';
import './steps.css';
import './run-page.css';

export function RunPage({ id, place, go }: { id: string; place: Place; go: Go }): JSX.Element {
  const { run, failure } = useRun(id);
  const feedback = useFeedback(id);
  const [moment, setMoment] = useState<View['moment']>();
  const steps = useMemo(() => run?.entries.filter(isStep) ?? [], [run?.entries]);
  useEffect(() => {
    document.title = run ? `${capital(run.summary.status)}: ${clip(run.summary.goal, 60)} · Tabsight` : 'Tabsight';
  }, [run]);

  if (!run || failure?.code === 'not_found') {
    return (
      <main class="runs">
        <h1>{failure ? 'This run cannot be shown' : 'Loading…'}</h1>
        {failure && (
          <Empty title={failure.message}>
            <p>
              {failure.code === 'not_found'
                ? 'It may have been cleaned away, or its run.json is damaged.'
                : failure.next}
            </p>
            <Link go={go}>See all runs</Link>
          </Empty>
        )}
      </main>
    );
  }

  const showMoment = (seconds?: number): void => {
    setMoment(seconds === undefined ? undefined : { seconds });
    if (seconds !== undefined) go({ tab: 'video' });
  };
  const view: View = { id, run, steps, step: stepToShow(run, steps, place.step), go, feedback, moment, showMoment };
  return (
    <main class="run">
      {failure && <Trouble failure={failure} alert />}
      <Verdict view={view} />
      <Filmstrip view={view} />
      <div class="work">
        {run.summary.kind === 'test' && <StepList view={view} following={place.step === undefined} />}
        <section class="evidence" aria-label="Evidence">
          <Tabs view={view} tab={place.tab} />
          <Composer feedback={feedback} />
        </section>
      </div>
    </main>
  );
}
