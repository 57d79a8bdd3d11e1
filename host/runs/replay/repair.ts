import type { Control, Found, Query } from '../../../shared/targets/model.ts';
import type { Likeness, SelectorPlan } from '../../../shared/targets/plan.ts';
import { type Purpose, purposesOf } from '../../../shared/targets/purposes.ts';
import { clip, fold } from '../../../shared/text.ts';
import { hasWords } from '../../../shared/words.ts';
import { type Chooser, NONE } from '../../extract/chooser.ts';

const [MOST_CHOICES, CHOICE_CHARS] = [6, 60];

const FAMILIES = [
  ['button', 'link', 'clickable', 'menuitem', 'tab'],
  ['textbox', 'searchbox', 'combobox', 'spinbutton', 'listbox'],
  ['checkbox', 'switch', 'radio'],
];

/** A small model seldom says "none", so it is not offered these for a control that was something else. */
const UNDOING: Purpose[] = ['delete', 'dismiss', 'sign-out'];

export interface Breakage {
  plan: SelectorPlan;
  like?: Likeness;
  /** The plans of the other steps, whose controls are not the one that is missing. */
  others: SelectorPlan[];
}

const wordsFor = ({ name, role, row }: Control, withRow: boolean): string =>
  [clip(name, CHOICE_CHARS) || role, withRow && row && `(${clip(row, CHOICE_CHARS)})`].filter(Boolean).join(' ');

/** The controls that could stand in. Another row's never can, whatever a model would say. */
export function shortlist({ plan, like, others }: Breakage, controls: Control[]): Map<string, Control> {
  const roles = FAMILIES.find((family) => family.includes(plan.role)) ?? [plan.role];
  const subject = like?.rowHas ?? like?.nameHas;
  const taken = new Set(others.map(({ name }) => fold(name)).filter((name) => name && name !== fold(plan.name)));
  const own = purposesOf({ ...plan, marks: '', submits: false });
  const barred = UNDOING.filter((purpose) => !own.includes(purpose));
  const fitting = [...new Map(controls.map((control) => [control.ref, control])).values()].filter(
    ({ role, name, state, purpose, row = '', section = '' }) =>
      roles.includes(role) &&
      !/^[^=]*\bdisabled\b/.test(state) &&
      !barred.some((each) => each === purpose) &&
      !taken.has(fold(name)) &&
      (!subject || [name, row, section].some((text) => hasWords(text, subject))),
  );
  const isAlone = (control: Control, withRow: boolean): boolean =>
    !fitting.some((other) => other !== control && wordsFor(other, withRow) === wordsFor(control, withRow));
  // Between twins a model could only guess, and one that kept its name was passed over for being in another row.
  const isTwin = (control: Control): boolean =>
    fold(control.name) === fold(plan.name) && (like?.rowHas !== undefined || !isAlone(control, false));
  const distinct = fitting.filter((control) => isAlone(control, true) && !isTwin(control));
  return new Map(distinct.slice(0, MOST_CHOICES).map((each) => [wordsFor(each, !isAlone(each, false)), each]));
}

/** The ref of the control that the model takes for a step's lost target, if it takes any. */
export async function repair(
  breakage: Breakage,
  chooser: Chooser,
  find: (query: Query) => Promise<Found>,
): Promise<number | undefined> {
  const { plan, like } = breakage;
  if (!(await chooser.model())) return undefined;
  const text = like?.rowHas ?? like?.nameHas;
  const queries = [{ goal: `${plan.name} ${plan.role}` }, { role: plan.role, text }, { enabled: true, text }];
  const controls: Control[] = [];
  for (const query of queries) controls.push(...(await find(query)).controls);
  const choices = shortlist(breakage, controls);
  if (!choices.size) return undefined;
  const was = `${plan.role} ${JSON.stringify(clip(plan.name, CHOICE_CHARS))}`;
  const question = `A page was redesigned, and its ${was} has a new name. Which choice means the same?`;
  const picked = await chooser.choose(question, [...choices.keys(), NONE]);
  return picked === undefined ? undefined : [...choices.values()][picked]?.ref;
}
