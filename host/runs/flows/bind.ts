import { distinctBy } from '../../../shared/collections.ts';
import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { type Likeness, PLAN_VERSION, type SelectorPlan } from '../../../shared/targets/plan.ts';
import { fold } from '../../../shared/text.ts';
import { stepProblem } from '../../../shared/tools/step.ts';
import { wordsIn } from '../../../shared/words.ts';
import { type Flow, type FlowStep, slotsIn } from '../../skills/flow-format.ts';
import { type ReplayStep, rowOf } from '../replay/steps.ts';
import { countIn } from './goal-words.ts';
import { fill, fillAddress, fillSelector, type Values } from './template.ts';

export type GivenValues = Record<string, string | number | boolean>;

/** People write "Full name" and "fullName" for `full_name`. */
export const keyOf = (name: string): string => wordsIn(name).join('');

const listed = (names: string[]): string => names.join(', ') || 'none';

export const parameterNamed = ({ parameters }: Flow, given: string): string | undefined =>
  (parameters.find(({ name }) => name === given) ?? parameters.find(({ name }) => keyOf(name) === keyOf(given)))?.name;

/** The given values, by their parameters' own names. */
export function namedValues(flow: Flow, given: GivenValues): Map<string, string> {
  const values = new Map<string, string>();
  for (const [key, value] of Object.entries(given)) {
    const next = `Its parameters: ${listed(flow.parameters.map(({ name }) => name))}.`;
    const name =
      parameterNamed(flow, key) ?? fail('invalid_argument', `The flow has no parameter ${JSON.stringify(key)}.`, next);
    if (values.has(name)) fail('invalid_argument', `${name} is given twice.`, 'Give it once.');
    values.set(name, String(value));
  }
  return values;
}

/** A value for every parameter: the given one, or else its default. */
export function valuesFor(flow: Flow, given: GivenValues): Values {
  const values = namedValues(flow, given);
  for (const { name, default: own } of flow.parameters)
    if (!values.has(name) && own !== undefined) values.set(name, own);
  const missing = flow.parameters.map(({ name }) => name).filter((name) => !values.has(name));
  if (missing.length) fail('invalid_argument', `The flow needs a value for ${listed(missing)}.`, 'Give one for each.');
  const choosing = slotsIn(
    flow.steps.map((step) =>
      step.kind === 'act' ? step.plan : step.kind === 'open' ? step.link : step.kind === 'search' && step.query,
    ),
  );
  const empty = choosing.find((name) => !wordsIn(values.get(name) ?? '').length);
  if (empty) fail('invalid_argument', `${empty} says what to look for, so it cannot be empty.`, 'Give it a value.');
  return values;
}

/** Selectors match case, and people do not. */
const SPELLINGS: ((value: string) => string)[] = [
  (value) => value,
  (value) => value.toLowerCase().replace(/^\p{L}/u, (letter) => letter.toUpperCase()),
  (value) => value.toLowerCase().replace(/(?<=^|\s)\p{L}/gu, (letter) => letter.toUpperCase()),
  (value) => value.toLowerCase(),
  (value) => value.toUpperCase(),
];

function likenessFor(plan: SelectorPlan, values: Values): Likeness | undefined {
  const [inName, inRow] = [plan.name, rowOf(plan)].map((text) =>
    slotsIn(text)
      .map((name) => values.get(name))
      .join(' '),
  );
  if (!inName && !inRow) return undefined;
  if (!inName) return { role: plan.role, name: fill(plan.name, values), rowHas: inRow };
  // "Remove rice" must not be taken for "Buy rice", while a link's other words belong to the recorded item.
  const nameHas = plan.role === 'button' ? fill(plan.name, values) : inName;
  return { role: plan.role, nameHas, rowHas: inRow || undefined };
}

function bindPlan(plan: SelectorPlan, values: Values): { plan: SelectorPlan; like?: Likeness; spellings: number } {
  const spelt = SPELLINGS.map((spell): Values => new Map([...values].map(([name, own]) => [name, spell(own.trim())])));
  const chains = plan.selectors.map((selector) => {
    const filled = spelt.map((each) => fillSelector(selector, each));
    return distinctBy(filled, JSON.stringify);
  });
  return {
    plan: { ...plan, name: fill(plan.name, values), selectors: chains.flat() },
    like: likenessFor(plan, values),
    spellings: chains[0]?.length ?? 0,
  };
}

const linkNamed = (name: string): SelectorPlan => ({
  ...{ version: PLAN_VERSION, role: 'link', name, frames: [] },
  selectors: [{ by: 'role', role: 'link', name, score: 1 }],
});

type Read = Extract<FlowStep, { kind: 'read' }>;

/** More rows than were recorded may take more pages. */
function bindReading({ args, rows }: Read, values: Values, defaults: Values): Pick<Read, 'args'> & { wanted?: number } {
  const own = { ...args, ...(args.section && { section: fill(args.section, values) }) };
  if (!rows) return { args: own };
  const wanted =
    countIn(fill(rows, values).trim()) ||
    fail('invalid_argument', `${listed(slotsIn(rows))} says how many rows to read.`, 'Give it a number above 0.');
  const times = Math.ceil(wanted / (countIn(fill(rows, defaults)) || wanted));
  return { args: { ...own, maxPages: Math.min(LIMITS.listPages, (args.maxPages ?? 1) * times) }, wanted };
}

function bindAction(step: FlowStep, values: Values, defaults: Values): ReplayStep {
  const text = (given?: string): string | undefined => given && fill(given, values);
  switch (step.kind) {
    case 'open':
      return step.link && fold(fill(step.link, values)) !== fold(fill(step.link, defaults))
        ? { kind: 'act', action: 'click', onlyLooks: true, ...bindPlan(linkNamed(step.link), values) }
        : { ...step, link: undefined, url: fillAddress(step.url, values) };
    case 'search':
      return { ...step, query: fill(step.query, values), anyPage: text(step.query) !== fill(step.query, defaults) };
    case 'read':
      return { ...step, ...bindReading(step, values, defaults) };
    case 'secret':
      return { ...step, ...bindPlan(step.plan, values) };
    case 'act': {
      const [plan, onto] = [step.plan, step.onto].map((each) => each && bindPlan(each, values));
      return { ...step, ...plan, onto: onto?.plan, value: text(step.value), until: text(step.until) };
    }
  }
}

/** A page may write a date or an amount in its own way, so those are checked as any number is. */
const asShown = (value: string): string =>
  /^[\d\s]+[-/.,:][\d\s/.,:-]+$|^\s*$/.test(value) ? '#' : value.replaceAll('#', ' ');

/** The steps with these values filled in. A value that a step cannot take is refused before any step runs. */
export function bindFlow(flow: Flow, values: Values): ReplayStep[] {
  const defaults: Values = new Map(flow.parameters.map((each) => [each.name, each.default ?? '']));
  const isSayable = (line: string): boolean => slotsIn(line).every((name) => wordsIn(values.get(name) ?? '').length);
  return flow.steps.map((stored, at) => {
    const step = bindAction(stored, values, defaults);
    if (step.kind === 'act') {
      const { action, plan, onto, value, until } = step;
      const problem = stepProblem({ action, target: plan && '@1', value: onto ? '@2' : value, until });
      if (problem) fail('invalid_argument', `Step ${at + 1} cannot be done: ${problem}.`, 'Nothing was run.');
    }
    if (!stored.expect) return step;
    const lines = stored.expect.texts?.filter(isSayable) ?? [];
    const said = (line: string): string => fill(line, values, asShown);
    const shows = stored.expect.shows?.filter(isSayable).map((words) => fill(words, values));
    const echoes = lines.filter((line) => slotsIn(line).length).map(said);
    return { ...step, echoes, expect: { ...stored.expect, texts: lines.map(said), shows } };
  });
}
