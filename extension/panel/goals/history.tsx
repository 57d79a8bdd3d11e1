import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { HistoryEntry } from '../../../shared/runner.ts';
import { focusIfLost, focusOnArrival } from '../focus.ts';
import { Mark } from '../mark.tsx';
import { PastResearch } from '../research/past-research.tsx';
import { Trouble } from '../trouble.tsx';
import { useLoaded } from '../use-task.ts';
import type { ViewProps } from '../use-worker.ts';
import { when } from '../wording.ts';
import { PastRun } from './past-run.tsx';

export function History(view: ViewProps): VNode {
  const [chosen, choose] = useState<HistoryEntry & { open: boolean }>();
  const [id, status] = [chosen?.open ? chosen.id : undefined, view.state.job?.status];
  const runs = useLoaded(() => view.call('history', {}), [id, status, view.state.connection.state]);
  const run = useLoaded(
    async () => (id ? view.call(chosen?.kind === 'research' ? 'readResearch' : 'readRun', { id }) : undefined),
    [id, status],
  );
  // The entry that had the focus may have been deleted.
  useEffect(
    () => focusIfLost(document.querySelector('.entry') ?? document.querySelector('nav [aria-current]')),
    [runs.value],
  );
  if (chosen && run.value && run.value.id === id) {
    const onBack = (): void => choose({ ...chosen, open: false });
    return 'claims' in run.value ? (
      <PastResearch {...view} entry={chosen} result={run.value} onBack={onBack} />
    ) : (
      <PastRun {...view} run={run.value} onBack={onBack} />
    );
  }
  return (
    <section aria-label="History" class="history" aria-busy={runs.busy}>
      <Trouble error={runs.error ?? run.error} />
      {runs.value?.length === 0 && (
        <div class="empty">
          <h2>No runs yet</h2>
          <p class="hint">Each goal and each research is kept here, with its answer.</p>
        </div>
      )}
      <ul class="entries">
        {runs.value?.map((each) => (
          <li key={each.id}>
            <button
              ref={each.id === chosen?.id ? focusOnArrival : undefined}
              type="button"
              class="entry"
              onClick={() => choose({ ...each, open: true })}
            >
              <Mark of={each.status} />
              <bdi class="name">{each.goal}</bdi>
              <span class="hint when">
                <time dateTime={each.startedAt}>{when(each.startedAt)}</time>
                {each.kind === 'research' && <b>Research</b>}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
