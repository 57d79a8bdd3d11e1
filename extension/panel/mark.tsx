import type { VNode } from 'preact';
import type { RunStatus, TaskStatus } from '../../shared/runs.ts';
import './mark.css';

type Status = RunStatus | TaskStatus | 'waiting';

const [TICK, CROSS, RING] = ['M5 8.2l2.2 2.2L11 6', 'M5.7 5.7l4.6 4.6m0-4.6l-4.6 4.6', ''];

/** Each status's word, its colour's class, and what is drawn in its ring. */
const MARKS: Record<Status, [string, string, string]> = {
  waiting: ['To do', 'idle', RING],
  working: ['Working', 'turning', RING],
  running: ['Working', 'turning', RING],
  done: ['Done', 'good', TICK],
  succeeded: ['Done', 'good', TICK],
  failed: ['Not done', 'bad', CROSS],
  cancelled: ['Stopped', 'idle', 'M6.5 6.5h3v3h-3z'],
  interrupted: ['Interrupted', 'bad', 'M8 4.8v3.7M8 11v.1'],
};

export const wordFor = (status: Status): string => MARKS[status][0];

export function Mark({ of }: { of: Status }): VNode {
  const [word, tone, path] = MARKS[of];
  return (
    <svg class={`mark ${tone}`} width="16" height="16" viewBox="0 0 16 16" role="img" aria-label={word}>
      <circle cx="8" cy="8" r="7" />
      <path d={path} />
    </svg>
  );
}
