import type { VNode } from 'preact';
import { type Activity, clientName } from '../../shared/panel.ts';
import type { ViewProps } from './use-worker.ts';
import './activity.css';

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

function Entry({ entry: { at, client, what, site, outcome, tone, times } }: { entry: Activity }): VNode {
  const time = new Date(at);
  return (
    <li class={tone}>
      <time class="hint" dateTime={time.toISOString()} title={time.toLocaleString()}>
        {CLOCK.format(time)}
      </time>
      <div>
        <p>
          {what}
          {times > 1 && <span class="hint"> ×{times}</span>}
        </p>
        {client !== undefined && (
          <p class="hint">
            <bdi>{clientName(client)}</bdi>
            {site && ` · ${site}`} · <span class="outcome">{outcome}</span>
          </p>
        )}
      </div>
    </li>
  );
}

export const ActivityLog = ({ state: { activity }, send }: ViewProps): VNode => (
  <section aria-labelledby="activity" class="activity">
    <div class="row">
      <h2 id="activity">{activity.length ? 'Newest first' : 'Nothing yet'}</h2>
      {activity.length > 0 && (
        <button type="button" class="quiet" onClick={() => send({ type: 'clearActivity' })}>
          Clear
        </button>
      )}
    </div>
    {activity.length > 0 && (
      <ol>
        {activity.map((entry, index) => (
          <Entry key={index} entry={entry} />
        ))}
      </ol>
    )}
    <p class="hint">What agents do is listed here until the browser closes. What they type is not kept.</p>
  </section>
);
