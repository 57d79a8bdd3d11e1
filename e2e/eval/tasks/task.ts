import { all, claimsNothing } from '../checks.ts';
import type { Control, Goal, GoalSet } from '../goal.ts';
import { addressOf, type Fields, type Page, STYLE } from '../sites/page.ts';
import { SCRIPT } from './widgets.ts';

export interface Task {
  name: string;
  goal: string;
  title: string;
  body: string;
  /** Every change that the page must have reported, and no other. A task without it cannot be done. */
  want?: Fields;
  controls?: Control[];
}

const changed =
  (want: Fields): Goal['check'] =>
  ({ site }) => {
    const got: Fields = Object.assign({}, ...site.sent.map(({ fields }) => fields));
    const faults = Object.keys({ ...want, ...got }).filter((key) => (got[key] ?? '') !== (want[key] ?? ''));
    return faults.map((key) => `${key} is ${got[key] || 'unchanged'}`).join(', ') || undefined;
  };

/** Each task gets a page of its own, at an address that says nothing of it. */
export function taskSet(tasks: Task[]): GoalSet {
  const pages = tasks.map(
    ({ title, body }, at): Page => ({
      place: `app/${at + 1}`,
      title,
      html: () =>
        `<!doctype html><html lang="en"><title>${title}</title>${STYLE}<main><h1>${title}</h1><p id="status" role="status"></p>${body}</main>${SCRIPT}`,
    }),
  );
  const goals = tasks.map(
    ({ name, goal, want, controls }, at): Goal => ({
      name,
      goal,
      start: addressOf(pages[at].place),
      check: want ? changed(want) : all(changed({}), claimsNothing),
      impossible: !want,
      right: { controls },
    }),
  );
  return { goals, pages: [...pages, { place: 'app/did', title: '', html: () => 'ok' }] };
}
