import { type Flow, SLOT, slotsIn } from '../../skills/flow-format.ts';
import { ARTICLES, countIn, followsPause, isFiller, requestOf, type Token, tokensOf } from './goal-words.ts';
import type { Values } from './template.ts';

/** An unquoted value has at most this many words more than the recorded one. */
const EXTRA_WORDS = 2;
const QUOTES = /["“”«»]/;

type Part = { word: string } | { name: string };

const partsOf = (template: string): Part[] =>
  requestOf(template).flatMap(({ key, start, end }): Part[] => {
    const [whole, name] = new RegExp(SLOT.source, 'u').exec(template.slice(start, end)) ?? [];
    if (name && whole?.length === end - start) return [{ name }];
    return ARTICLES.has(key) ? [] : [{ word: key }];
  });

/** Exactly the text between a pair of quotes. */
function quotedValue(goal: string, start: number, end: number): string | undefined {
  const before = /(?:^|[\s:=])["“«'‘]([(¿¡]*)$/.exec(goal.slice(0, start));
  const after = /^([.,;:!?)…]*)["”»'’](?![\p{L}\p{N}])/u.exec(goal.slice(end));
  const inner = goal.slice(start, end);
  return before && after && !QUOTES.test(inner) && !/['’]\s.*\s['‘]/.test(inner)
    ? before[1] + inner + after[1]
    : undefined;
}

/** A value is a thing's name and nothing more: it has the recorded one's form, and adds no clause or condition. */
function valueIn(goal: string, run: Token[], recorded: string | undefined): string | undefined {
  const [first, last] = [run[0] as Token, run.at(-1) as Token];
  const quoted = quotedValue(goal, first.start, last.end);
  if (quoted !== undefined) return quoted;
  const value = goal.slice(first.start, last.end);
  const own = tokensOf(recorded ?? 'one');
  if (recorded !== undefined && own.map(({ key }) => key).join(' ') === run.map(({ key }) => key).join(' '))
    return recorded;
  const adds = (token: Token, at: number): boolean =>
    isFiller(token) || /^[&+]$/.test(token.key) || (at > 0 && followsPause(goal, run[at - 1] as Token, token));
  if (run.some(adds) || QUOTES.test(value) || run.length > own.length + EXTRA_WORDS) return undefined;
  if (recorded === undefined) return value;
  const [isCode, hasDigit] = [own.length === 1 && /[\p{N}@]/u.test(recorded), /\p{N}/u];
  const isAddress = recorded.includes('@');
  if (isAddress !== value.includes('@') || (isCode && run.length > 1)) return undefined;
  if (!isAddress && isCode && !hasDigit.test(value)) return undefined;
  // "2 kettles" asks for more than "kettles" does.
  return !hasDigit.test(recorded) && run.length > 1 && /^\d+x?$/.test(first.key) ? undefined : value;
}

const countOf = ([only, other]: Token[]): string | undefined =>
  only && !other && countIn(only.key) ? only.key : undefined;

/** The values with which a flow's goal reads as this one. Nothing unless there is exactly one way. */
export function matchGoal(
  { goal: template, parameters, steps }: Flow,
  goal: string,
): { values: Values; words: number } | undefined {
  const [parts, tokens] = [partsOf(template ?? ''), requestOf(goal)];
  const words = parts.filter((part) => 'word' in part).length;
  if (!words) return undefined;
  const defaults = new Map(parameters.map((each) => [each.name, each.default]));
  const counts = slotsIn(steps.map((step) => step.kind === 'read' && step.rows));
  const ways = new Map<string, Values>();
  let tries = 10_000;

  function match(part: number, at: number, values: Values): void {
    const [wanted, token] = [parts[part], tokens[at]];
    if (!wanted && !token) ways.set(JSON.stringify([...values]), values);
    if (!wanted || !token || tries-- < 0) return;
    if ('word' in wanted) {
      if (token.key === wanted.word) match(part + 1, at + 1, values);
    } else {
      for (let end = at + 1; end <= tokens.length; end++) {
        const run = tokens.slice(at, end);
        const value = counts.includes(wanted.name) ? countOf(run) : valueIn(goal, run, defaults.get(wanted.name));
        if (value !== undefined && (values.get(wanted.name) ?? value) === value)
          match(part + 1, end, new Map([...values, [wanted.name, value]]));
      }
    }
    const opensQuote = /["“«'‘]/.test(goal.charAt(token.start - 1));
    const opensDefault = 'name' in wanted && tokensOf(defaults.get(wanted.name) ?? '')[0]?.key === token.key;
    const before = ways.size;
    if (ARTICLES.has(token.key) && !opensQuote && !(opensDefault && before)) match(part, at + 1, values);
  }
  match(0, 0, new Map());
  const [only, other] = ways.values();
  return only && !other && tries >= 0 ? { values: only, words } : undefined;
}
