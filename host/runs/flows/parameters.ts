import type { RecordedStep } from '../../../shared/recording.ts';
import type { SelectorPlan } from '../../../shared/targets/plan.ts';
import type { ActionName } from '../../../shared/tools/step.ts';
import { hasWords, wordsIn } from '../../../shared/words.ts';
import { rowOf } from '../replay/steps.ts';
import { countIn, followsPause, isFiller, JOINERS, requestOf, type Token } from './goal-words.ts';
import { isTelling, type Values } from './template.ts';

const NAME_WORDS = 4;
/** The same shorter value in two fields is chance; a longer one is an address and its confirmation. */
const SHARED_CHARS = 5;

const BEFORE_COUNT = /^(?:list|find|get|give|show|collect|gather|fetch|extract|me|the|top|first|latest|newest)$/;
const UNIT = /^(?:stars?|hours?|days?|weeks?|months?|years?)$/;

/** The actions whose value is the user's, and its name where the field has none. */
const VALUE_NAMES: Partial<Record<ActionName, string>> = {
  fill: 'text',
  type: 'text',
  paste: 'text',
  select: 'option',
  upload: 'file',
  accept: 'answer',
};

export const nameFor = (label: string): string =>
  wordsIn(label.replace(/\(.*?\)/g, ''))
    .slice(0, NAME_WORDS)
    .join('_');

/** What a step typed or chose, and what to call it. */
export function enteredBy(step: RecordedStep): { value: string; label: string } | undefined {
  const fallback = step.kind === 'act' && VALUE_NAMES[step.action];
  return fallback && step.value?.trim()
    ? { value: step.value, label: nameFor(step.plan?.name ?? '') || fallback }
    : undefined;
}

/** The longest run of the goal's words that a text holds. A clause's first word is its verb, and names nothing. */
function spanIn(goal: string, text: string): { value: string; label?: string } | undefined {
  const tokens = requestOf(goal);
  const isVerb = (at: number): boolean => {
    const [before, token] = [tokens[at - 1], tokens[at] as Token];
    return !before || JOINERS.has(before.key) || (followsPause(goal, before, token) && goal[before.end] !== ':');
  };
  const cut = (run: Token[]): string => goal.slice(run[0]?.start, run.at(-1)?.end);
  let best: Token[] = [];
  for (const [from, first] of tokens.entries()) {
    if (isVerb(from) || isFiller(first)) continue;
    for (let to = from + 1; to <= tokens.length && hasWords(text, cut(tokens.slice(from, to))); to++)
      if (to - from > best.length && !isFiller(tokens[to - 1] as Token)) best = tokens.slice(from, to);
  }
  const last = best.at(-1);
  if (!last) return undefined;
  // In "parcel 087" the number is the value, and the word its name.
  const before = tokens[tokens.indexOf(last) - 1];
  if (/\p{N}/u.test(last.key) && best.length <= 2 && before && !isFiller(before) && !/\p{N}/u.test(before.key))
    return { value: cut([last]), label: isVerb(tokens.indexOf(before)) ? undefined : nameFor(before.key) };
  return isTelling(cut(best)) ? { value: cut(best) } : undefined;
}

/** A flow's parameters, in the order in which its steps come to them. */
export class Parameters {
  readonly values = new Map<string, string>();
  readonly #goal: string;

  constructor(goal = '') {
    this.#goal = goal;
  }

  /** Those that would not turn up in a page or an address by chance. */
  get telling(): Values {
    return new Map([...this.values].filter(([, value]) => isTelling(value)));
  }

  get short(): Values {
    return new Map([...this.values].filter(([, value]) => !isTelling(value)));
  }

  #named(value: string): string | undefined {
    return [...this.values].find(([, own]) => own.toLowerCase() === value.toLowerCase())?.[0];
  }

  #add(label: string, value: string): string {
    let name = label;
    for (let count = 2; this.values.has(name); count++) name = `${label}_${count}`;
    this.values.set(name, value);
    return name;
  }

  enter({ value, label }: { value: string; label: string }): string {
    const known = this.#named(value);
    const isSame = known && this.values.get(known) === value && (known === label || value.length >= SHARED_CHARS);
    return isSame ? known : this.#add(label, value);
  }

  /** The part of the goal that names an element's row or, if `byName`, the element. It becomes a parameter. */
  naming(plan: SelectorPlan, byName: boolean): { values: Values; ownName: boolean } | undefined {
    const row = spanIn(this.#goal, rowOf(plan) ?? '');
    const span = row ?? (byName ? spanIn(this.#goal, plan.name) : undefined);
    const name = span && this.#nameOf(span);
    if (!name) return undefined;
    return { values: new Map([[name, this.values.get(name) ?? '']]), ownName: !row || hasWords(plan.name, span.value) };
  }

  /** The parameter for the name in the goal that a page's title holds. Common words, as in "opening hours", are none. */
  subject(title: string): string | undefined {
    const span = spanIn(this.#goal, title);
    return span && /[\p{Lu}\p{N}]/u.test(span.value) ? this.#nameOf(span) : undefined;
  }

  /** The parameter for how many items the goal asks for, as in "list ten articles" or "the first 5". */
  count(): string | undefined {
    const tokens = requestOf(this.#goal);
    const [only, other] = tokens.filter(
      ({ key }, at) =>
        countIn(key) > 1 &&
        BEFORE_COUNT.test(tokens[at - 1]?.key ?? 'list') &&
        !tokens.slice(at + 1, at + 2).some((next) => UNIT.test(next.key)) &&
        (this.#named(key) ?? 'count') === 'count',
    );
    return only && !other ? (this.#named(only.key) ?? this.#add('count', only.key)) : undefined;
  }

  #nameOf(span: { value: string; label?: string }): string | undefined {
    const known = this.#named(span.value) ?? [...this.telling].find(([, own]) => hasWords(span.value, own))?.[0];
    // A part of a typed value, such as a surname, cannot vary by itself.
    if (!known && [...this.values.values()].some((own) => hasWords(own, span.value) && hasWords(this.#goal, own)))
      return undefined;
    return known ?? this.#add(span.label || 'item', span.value);
  }
}
