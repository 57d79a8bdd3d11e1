import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TestSummary } from '../../../shared/test-runs.ts';
import { capital, counted } from '../../../shared/text.ts';
import type { RunList as Listed } from '../api.ts';
import { ask, usePolling } from './ask.ts';
import { Choice, Empty, Filter, Link, Status, Trouble, usePortion } from './parts.tsx';
import type { Go } from './place.ts';
import { dateOf, duration, matcher, withoutScheme } from './wording.ts';
import './run-list.css';

const REFRESH_MS = 1_500;
const STATUSES = ['All', 'Passed', 'Failed', 'Running', 'Interrupted'];

/** The filter outlasts a visit to a run. */
let lastFilter = { words: '', status: 'All' };

const Row = ({ run, go }: { run: TestSummary; go: Go }): JSX.Element => (
  <li>
    <Status status={run.status} />
    <div class="about">
      <Link go={go} run={run.id}>
        {run.goal || 'No goal'}
      </Link>
      <p>
        {run.kind === 'goal' && <span class="tag">Goal</span>}
        {run.replayOf && <span class="tag">Replay</span>}
        {[run.url && withoutScheme(run.url), run.verdict?.summary].filter(Boolean).join(' · ')}
      </p>
    </div>
    <div class="when">
      <time dateTime={run.startedAt}>{dateOf(run.startedAt)}</time>
      <p>{run.verdict && duration(run.verdict.durationMs)}</p>
    </div>
  </li>
);

const NoRuns = ({ folder }: { folder: string }): JSX.Element => (
  <Empty title="No runs yet">
    <p>Start a test, and it appears here as it works.</p>
    <pre>tabsight test --url http://localhost:3000 --goal "Add a todo and see it listed"</pre>
    <p>
      This viewer shows <code>{folder}</code>. For a project's own runs, start it with <code>--project</code>.
    </p>
  </Empty>
);

export function RunList({ go }: { go: Go }): JSX.Element {
  const [listed, setListed] = useState<Listed>();
  const [filter, setFilter] = useState(lastFilter);
  const failure = usePolling(async () => {
    setListed(await ask<Listed>('runs'));
    return REFRESH_MS;
  });
  useEffect(() => {
    document.title = 'Runs · Tabsight';
    lastFilter = filter;
  }, [filter]);
  const matches = matcher(filter.words);
  const runs = (listed?.runs ?? []).filter(
    ({ id, goal, url, status, verdict }) =>
      ['All', capital(status)].includes(filter.status) && matches(id, goal, url, verdict?.summary),
  );
  const [shown, more] = usePortion(runs);
  return (
    <main class="runs">
      <h1>Runs</h1>
      {failure && <Trouble failure={failure} alert />}
      {listed?.runs.length === 0 && <NoRuns folder={listed.folder} />}
      {Boolean(listed?.runs.length) && (
        <>
          <div class="tools">
            <Filter label="Filter runs" value={filter.words} set={(words) => setFilter({ ...filter, words })} />
            <Choice
              label="Status"
              among={STATUSES}
              value={filter.status}
              set={(status) => setFilter({ ...filter, status })}
            />
            <output>{counted(runs.length, 'run')}</output>
          </div>
          {runs.length ? (
            <ul>
              {shown.map((run) => (
                <Row key={run.id} run={run} go={go} />
              ))}
            </ul>
          ) : (
            <Empty title="No run fits the filter" />
          )}
          {more}
        </>
      )}
    </main>
  );
}
