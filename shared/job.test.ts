import { expect, test } from 'vitest';
import { stagesOf, withReport } from './job.ts';

const plan = (...ids) => ({ type: 'plan', plan: { subTasks: ids.map((id) => ({ id, description: id })) } });
const task = (id, status) => ({ type: 'task', id, status });
const step = (subTask) => ({ type: 'step', step: { subTask } });
const outline = (...events) => stagesOf(events).map(({ task, lines }) => [task?.id, task?.status, lines.length]);

test('a new plan keeps what was done or tried, and replaces the rest', () => {
  const first = [plan('a', 'b', 'c'), task('a', 'working'), step('a'), task('a', 'done'), task('b', 'working')];
  expect(outline(...first, step('b'), { type: 'said', text: 'no' }, plan('a', 'b', 'd'), task('b', 'working'))).toEqual(
    [
      ['a', 'done', 1],
      ['b', 'failed', 2],
      ['b', 'working', 0],
      ['d', undefined, 0],
    ],
  );
});

test('steps need no plan', () => {
  expect(outline(step('flow'), step('flow'))).toEqual([[undefined, undefined, 2]]);
});

test('all rows are counted, and only the latest are kept', () => {
  let job = { events: [], unheard: [] };
  for (let row = 1; row <= 60; row++)
    job = withReport(job, { type: 'row', total: 99, row: { row, status: row % 10 ? 'done' : 'failed' } });
  expect(job.rows).toMatchObject({ total: 99, seen: 60, by: { done: 54, failed: 6 } });
  expect([job.rows.latest.length, job.rows.latest.at(-1).row]).toEqual([50, 60]);
});
