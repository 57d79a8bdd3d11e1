import type { VNode } from 'preact';
import { type Line, stagesOf } from '../../../shared/job.ts';
import { plain } from '../../../shared/panel.ts';
import type { RunEvent } from '../../../shared/runs.ts';
import { Mark } from '../mark.tsx';

/** While it runs, only a sub-task's last few lines show, so that the plan stays in sight. */
const LIVE_LINES = 4;
const ORDINARY = ['changed', 'navigated', 'read', 'done', 'dialog'];

function LineItem({ line }: { line: Line }): VNode {
  if (line.type === 'said') return <li class="said">You: {line.text}</li>;
  if (line.type === 'note') return <li>{plain(line.text)}</li>;
  const { action, outcome } = line.step;
  return (
    <li>
      <bdi>{plain(action)}</bdi>
      {!ORDINARY.includes(outcome) && <span class="amiss"> · {outcome.replaceAll('_', ' ')}</span>}
    </li>
  );
}

export const Progress = ({ events, live }: { events: RunEvent[]; live: boolean }): VNode => (
  <ol class="plan" aria-label="Plan and steps">
    {stagesOf(events).map(({ task, lines }, index) => {
      const status = !live && task?.status === 'working' ? 'cancelled' : (task?.status ?? 'waiting');
      const hidden = live ? Math.max(0, lines.length - (status === 'done' ? 2 : LIVE_LINES)) : 0;
      return (
        <li key={index} class={task && `task ${status}`}>
          {task && <Mark of={status} />}
          {task && <p dir="auto">{plain(task.description)}</p>}
          {lines.length > 0 && (
            <ul class="hint">
              {hidden > 0 && <li>{hidden} earlier…</li>}
              {lines.slice(hidden).map((line, at) => (
                <LineItem key={hidden + at} line={line} />
              ))}
            </ul>
          )}
        </li>
      );
    })}
  </ol>
);
