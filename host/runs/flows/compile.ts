import { fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { RecordedStep, Recording } from '../../../shared/recording.ts';
import type { SelectorPlan } from '../../../shared/targets/plan.ts';
import { REF } from '../../../shared/tools/spec.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { hasWords, wordsIn } from '../../../shared/words.ts';
import { FLOW_VERSION, type Flow, flowShape, SLOT, slotsIn } from '../../skills/flow-format.ts';
import { domainOf, faultsOf } from '../../skills/format.ts';
import { CheckMaker } from './checks.ts';
import { tokensOf } from './goal-words.ts';
import { enteredBy, nameFor, Parameters } from './parameters.ts';
import { addressWithSlots, planWithSlots, slot, type Values, withSlots } from './template.ts';

const NONE: Values = new Map();
const PASSWORD = /\bpass(?:word|code|phrase)\b|passwort|mot de passe|contraseña/i;

type Act = Extract<RecordedStep, { kind: 'act' }>;

/** A password that was typed like any other text must not become a default. */
function hidePasswords({ start, steps }: Recording): RecordedStep[] {
  return steps.map((step, at) => {
    const url = steps[at - 1]?.after?.url ?? start ?? step.after?.url ?? '';
    const isTyped = step.kind === 'act' && (step.action === 'fill' || step.action === 'type') && step.value;
    if (!isTyped || !step.plan || !PASSWORD.test(step.plan.name) || !isWebUrl(url)) return step;
    return { kind: 'secret', plan: step.plan, origin: new URL(url).origin, after: step.after };
  });
}

function secretName(origin: string, { name }: SelectorPlan): string {
  const plain = (text: string): string => text.replace(/[^a-z\d]+/g, '-').replace(/^-|-$/g, '');
  return `${plain(domainOf(origin) ?? '').slice(0, 36) || 'site'}-${plain(nameFor(name)).slice(0, 24) || 'password'}`;
}

/** A ref means nothing on a later visit, so the whole page is read instead. */
function readingArguments(args: Record<string, unknown>, values: Values): Record<string, unknown> {
  const { section, target } = args;
  const isRef = (given: unknown): boolean => REF.test(String(given).trim());
  return {
    ...args,
    section: typeof section === 'string' ? (isRef(section) ? 'body' : withSlots(section, values)) : undefined,
    target: isRef(target) ? undefined : target,
  };
}

function targetOf(step: Act, plan: SelectorPlan, earlier: RecordedStep[], parameters: Parameters): SelectorPlan {
  const isField = step.action === 'press' || enteredBy(step) !== undefined || step.action === 'fill';
  const previous = earlier.at(-1);
  const submits = plan.role === 'button' && previous && (previous.kind === 'secret' || enteredBy(previous));
  // A field's label, or a form's button, is the same whatever is typed, unless it came with the page's answer.
  const answered = earlier.some(({ after }) => after?.appeared?.some((line) => hasWords(line, plan.name)));
  const typed = planWithSlots(plan, parameters.telling, !isField && (plan.role !== 'button' || (answered && !submits)));
  if (slotsIn(typed).length) return typed;
  const named = parameters.naming(plan, !isField && !submits);
  return named ? planWithSlots(plan, named.values, named.ownName) : typed;
}

type Draft = RecordedStep & {
  /** The slot that names the page which an `open` or a search led to. */
  subject?: string;
  rows?: string;
};

interface Place {
  byLink: boolean;
  /** The steps end with a list, so a number in the goal may say how long that is. */
  counts: boolean;
}

const isList = (step?: RecordedStep): boolean => step?.kind === 'read' && step.args.template === 'table';

/** Whether a run came to an address by a link of the page before, and not because its goal gave it. */
function isByLink(url: string, from: string | undefined, goal = ''): boolean {
  const { origin, host, pathname } = new URL(url);
  return Boolean(from?.startsWith(`${origin}/`)) && !goal.includes((host + pathname).replace(/^www\.|\/$/g, ''));
}

function templated(
  step: RecordedStep,
  earlier: RecordedStep[],
  parameters: Parameters,
  { byLink, counts }: Place,
): Draft {
  const slotOf = (name?: string): string | undefined => name && slot(name);
  const entered = enteredBy(step);
  switch (step.kind) {
    case 'open':
      return { ...step, subject: byLink ? slotOf(parameters.subject(step.after?.title ?? '')) : undefined };
    case 'search': {
      const subject = wordsIn(step.after?.title ?? '').filter((word) => hasWords(step.query, word));
      return { ...step, subject: slotOf(parameters.subject(subject.join(' '))) };
    }
    case 'secret':
      return {
        ...step,
        plan: planWithSlots(step.plan, NONE),
        secret: step.secret ?? secretName(step.origin, step.plan),
      };
    case 'read':
      return {
        ...step,
        args: readingArguments(step.args, parameters.telling),
        rows: counts && isList(step) ? slotOf(parameters.count()) : undefined,
      };
    case 'act': {
      const plan = step.plan && targetOf(step, step.plan, earlier, parameters);
      const onto = step.onto && planWithSlots(step.onto, NONE);
      const literal = step.onto ? undefined : step.value && withSlots(step.value, NONE);
      const value = entered ? slot(parameters.enter(entered)) : literal;
      return { ...step, plan, onto, value, until: step.until && withSlots(step.until, parameters.telling) };
    }
  }
}

/** How a step comes to its page with other values. */
function wayOf(draft: Draft, values: Values, parameters: Parameters): { url?: string; link?: string; query?: string } {
  if (draft.kind === 'search') {
    const query = withSlots(draft.query, values);
    return { query: slotsIn(query).length ? query : slot(parameters.enter({ value: draft.query, label: 'query' })) };
  }
  if (draft.kind !== 'open') return {};
  // A path that holds a name may hold its number too, so only the link is sure to lead to another.
  return { url: addressWithSlots(draft.url, draft.subject ? NONE : values), link: draft.subject };
}

/** A value gets a slot only where it is whole words of the goal, and a short one only if it stands there once. */
function goalWithSlots(goal: string, parameters: Parameters): string {
  const isClear = ([name, value]: [string, string]): boolean => {
    const alone = withSlots(goal, new Map([[name, value]]));
    const count = alone.split(slot(name)).length - 1;
    const whole = tokensOf(alone).filter(
      ({ start, end }) => alone.slice(start, end) === slot(name) && !/[\p{L}\p{N}@/-]/u.test(alone.charAt(end)),
    );
    const twins = [...parameters.values.values()].filter((own) => own.toLowerCase() === value.toLowerCase());
    return whole.length === count && twins.length === 1 && (count === 1 || parameters.telling.has(name));
  };
  const own = withSlots(goal, new Map([...parameters.values].filter(isClear)));
  // A goal that was searched for as it stood would be one slot, which any goal fits.
  return wordsIn(own.replace(SLOT, '')).length ? own : withSlots(goal, NONE);
}

/** Turns what was done once into steps with parameters and checks. */
export function compileFlow(recording: Recording, goal?: string): Flow {
  const recorded = hidePasswords(recording);
  const [first] = recorded;
  if (!first) fail('invalid_argument', 'No step was recorded, so there is nothing to save.', 'Do the task first.');
  if (recorded.length > LIMITS.flowSteps)
    fail('too_large', `A flow has at most ${LIMITS.flowSteps} steps.`, 'Save the task in parts.');
  const opensItself = first.kind === 'open' || first.kind === 'search';
  if (!opensItself && !isWebUrl(recording.start ?? ''))
    fail('invalid_argument', 'The steps do not begin on a web page.', 'Open the page first, and record them again.');

  // A password that had no name may have been given in the goal, which is then not kept.
  const kept = recorded.some((step) => step.kind === 'secret' && !step.secret) ? undefined : goal?.trim();
  const parameters = new Parameters(kept);
  const counts = isList(recorded.at(-1));
  const drafts = recorded.map((step, at) => {
    const earlier = recorded.slice(0, at);
    const from = earlier.findLast(({ after }) => after)?.after?.url ?? recording.start;
    const byLink = step.kind === 'open' && isWebUrl(step.url) && isByLink(step.url, from, kept);
    return {
      draft: templated(step, earlier, parameters, { byLink, counts }),
      values: parameters.telling,
      short: parameters.short,
    };
  });
  const checks = new CheckMaker(recording.start);
  const isChosen = (step?: Draft): boolean => slotsIn(step?.kind === 'act' ? step.plan : step?.subject).length > 0;
  // An address or a search may hold a word of the goal before any step shows that word to be a value.
  const asked = [...parameters.telling].filter(([, value]) => hasWords(kept ?? '', value));
  const steps = drafts.map(({ draft, values: known, short }, at) => {
    const values = new Map([...asked, ...known]);
    const [step, next] = [recorded[at] as RecordedStep, recorded[at + 1]];
    const leadsToChoice = isChosen(drafts[at + 1]?.draft);
    const expect = checks.expectationOf({ step, next, values, short, isChosen: isChosen(draft), leadsToChoice });
    return {
      ...draft,
      ...wayOf(draft, values, parameters),
      expect: draft.subject ? { ...expect, shows: [draft.subject] } : expect,
    };
  });
  const needsStart = !opensItself || steps[0]?.link !== undefined;
  const { data, error } = flowShape.safeParse({
    version: FLOW_VERSION,
    goal: kept ? goalWithSlots(kept, parameters) : undefined,
    start: needsStart ? addressWithSlots(recording.start ?? '', NONE) : undefined,
    parameters: [...parameters.values].map(([name, value]) => ({ name, default: value })),
    steps,
  });
  return data ?? fail('invalid_argument', `These steps cannot be replayed (${faultsOf(error)}).`, 'Record them again.');
}
