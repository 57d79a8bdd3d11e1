import { hasWords, wordsIn } from '../../../shared/words.ts';
import { type Flow, type FlowStep, SLOT } from '../../skills/flow-format.ts';
import { isFiller } from './goal-words.ts';
import { slot, type Values } from './template.ts';

const MOVING_DAY =
  /\b(?:today|tonight|tomorrow|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day|week(?:end)?|(?:this|next|last) (?:month|year)|\w+ (?:day|week|month)s)\b/i;

const selects = (steps: FlowStep[], name: string): boolean =>
  steps.some((step) => step.kind === 'act' && step.action === 'select' && step.value === slot(name));

/**
 * Whether a goal with these values may mean something else by what it leaves unsaid. The address that went with one
 * name is not another's, and the date that was "tomorrow" no longer is.
 */
export function hasLeftovers({ goal = '', parameters, steps }: Flow, values: Values): boolean {
  const fixed = goal.replace(SLOT, ' | ');
  const changed = parameters.filter(({ name, default: own }) => values.has(name) && values.get(name) !== own);
  const sharesWord = (text: string, other: string): boolean =>
    wordsIn(text).some((key) => !isFiller({ key }) && hasWords(other, key));
  // An option is worded by the page: "express" chose "Express (1 day)".
  const isSaid = (name: string, value: string): boolean =>
    hasWords(fixed, value) ||
    (selects(steps, name) && sharesWord(value, fixed) && !changed.some((old) => sharesWord(value, old.default ?? '')));
  const unsaid = parameters.flatMap(({ name, default: own = '' }) =>
    values.has(name) || isSaid(name, own) ? [] : own,
  );
  const pressed = steps.flatMap((step) => (step.kind === 'act' && step.plan?.name.replace(SLOT, '')) || []);
  const mayBeDate = (text: string): boolean => /\d/.test(text) && !hasWords(fixed, text);
  return (
    (changed.length > 0 && unsaid.length > 0) || (MOVING_DAY.test(fixed) && [...unsaid, ...pressed].some(mayBeDate))
  );
}
