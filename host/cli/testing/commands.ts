/** The prompt's commands, but for `help` and `finish`. Each gives what to print. */

import type { AssertRequest } from '../../../shared/assert-request.ts';
import { fail, hasCode } from '../../../shared/failure.ts';
import { writeControl } from '../../../shared/notation.ts';
import { parseMatcher } from '../../../shared/targets/matcher.ts';
import type { Control, Found } from '../../../shared/targets/model.ts';
import { counted } from '../../../shared/text.ts';
import { ACTIONS, type ActionName, DIRECTIONS, type Direction } from '../../../shared/tools/step.ts';
import { callTool } from '../../runs/context.ts';
import type { Driver } from '../../tester/driver.ts';
import type { TestSession } from '../../tester/test-session.ts';
import { askBrowser } from '../../tools/handler.ts';
import { presentControl } from '../../tools/targets/present.ts';
import { asTarget, firstOf, isOneTarget, maybeTargetAndValue, targetAndValue, unquote } from './words.ts';

interface Seat {
  test: TestSession;
  driver: Driver;
}

type Run = (rest: string, seat: Seat) => Promise<string | undefined>;

const LISTED = 50;

async function call({ test: { context } }: Seat, tool: string, args: object): Promise<string> {
  const reply = await context.createDispatcher(context.session, context.settings)(tool, args, context);
  return (reply as { text?: string }).text ?? '';
}

function stepOf(action: ActionName, line: string): object {
  const needs = ACTIONS[action];
  const [, rest = '', held] = (/click$/.test(action) && /^(.*?)((?:\s+\+[a-z]+)+)$/i.exec(line)) || ['', line];
  if (action === 'wait') return { until: unquote(rest) || undefined };
  if (action === 'download' && /^https?:\/\//.test(rest)) return { value: rest };
  if (action === 'scroll' && (!rest || DIRECTIONS.includes(rest as Direction))) return { value: rest || undefined };
  if (action === 'scroll' && /^to\s/.test(rest)) return { until: unquote(firstOf(rest)[1]) };
  if (needs.target === 'none') return { value: unquote(rest) || undefined };
  if (needs.value === 'none' || action === 'download')
    return { target: asTarget(rest) || undefined, modifiers: held?.match(/[a-z]+/gi) ?? undefined };
  if (action === 'scroll' && isOneTarget(rest)) return { target: asTarget(rest) };
  const isNeeded = needs.target === 'required' || action === 'scroll';
  const [target, value] = isNeeded ? targetAndValue(rest) : maybeTargetAndValue(rest);
  if (action === 'drag' && value) return { target, value: asTarget(value) };
  return { target, value: isNeeded ? value : value || undefined };
}

const acting =
  (action: ActionName): Run =>
  (rest, seat) =>
    call(seat, 'browser_act', { action, ...stepOf(action, rest) });

/** What matches as an assert would have it or, failing that, the controls whose names hold the words. */
async function matching(target: string, { test: { context } }: Seat): Promise<{ total: number; lines: string[] }> {
  const matcher = parseMatcher(target) ?? fail('invalid_argument', 'A ref needs an option to choose.', 'Type help.');
  if (!('css' in matcher)) {
    const query = 'text' in matcher ? { name: matcher.text } : matcher;
    const { controls, total }: Found = await callTool(context, 'browser_find_targets', { ...query, limit: LISTED });
    if (total) return { total, lines: controls.map((control: Control) => presentControl(control, false)) };
  }
  const { total, elements } = await askBrowser(context, 'matching', { target });
  return { total, lines: elements.map(({ ref, role, name }) => writeControl(ref, { role, name, state: '' })) };
}

/** `select css=ul li` and `select css=#size Large` read alike, so the page decides. */
const select: Run = async (rest, seat) => {
  if (!rest) fail('invalid_argument', 'select needs a target.', 'Type help.');
  const onlyLooks = isOneTarget(rest);
  const mayLook = onlyLooks || !/^(?:@?\d+\s|.*["']$)/.test(rest);
  const found = mayLook
    ? await matching(asTarget(rest), seat).catch((error) =>
        !onlyLooks && hasCode(error, 'invalid_argument') ? undefined : Promise.reject(error),
      )
    : undefined;
  if (!found || !(onlyLooks || found.total)) return acting('select')(rest, seat);
  const more = found.total > found.lines.length ? `, the first ${found.lines.length} of them` : '';
  return [`${counted(found.total, 'element')}${more}`, ...found.lines].join('\n');
};

function requestOf(line: string): AssertRequest {
  const not = /^not\s/i.test(line);
  const [word, rest] = firstOf(not ? line.slice(4) : line);
  const kind = word.toLowerCase();
  if (kind === 'url') return { kind, not, value: unquote(rest) };
  if (kind === 'visible' || kind === 'hidden')
    return { kind: 'visible', not: not !== (kind === 'hidden'), target: asTarget(rest) };
  if (kind === 'text' || kind === 'value') {
    const [target, value] = kind === 'text' ? maybeTargetAndValue(rest) : targetAndValue(rest);
    return { kind, not, target, value };
  }
  if (kind === 'count') {
    const [, target = rest, value] = /^(.*\S)\s+(\d+)$/.exec(rest) ?? [];
    return { kind, not, target: asTarget(target), value };
  }
  if (kind !== 'screenshot')
    fail(
      'invalid_argument',
      'That is no kind of assert.',
      'Use text, url, visible, hidden, value, count or screenshot.',
    );
  const [name, target] = firstOf(rest);
  return { kind, not, value: unquote(name), target: asTarget(target) || undefined };
}

const going =
  (where?: string): Run =>
  (rest, seat) =>
    call(seat, 'browser_navigate', { url: where ?? unquote(rest) });

const tab: Run = (rest, seat) => {
  const [word, more] = firstOf(rest);
  if (word === 'new') return call(seat, 'browser_tabs', { action: 'new', url: unquote(more) || undefined });
  if (word === 'close') return call(seat, 'browser_tabs', { action: 'close', tab: more || undefined });
  return call(seat, 'browser_tabs', word ? { action: 'select', tab: word } : {});
};

const secret: Run = (rest, seat) => {
  const [field, name = ''] = targetAndValue(rest);
  return call(seat, 'browser_fill', { secrets: { [unquote(field)]: name } });
};

export const COMMANDS = new Map<string, Run>(
  Object.entries({
    ...Object.fromEntries((Object.keys(ACTIONS) as ActionName[]).map((action) => [action, acting(action)])),
    select,
    secret,
    snapshot: async (_rest, { driver }) => {
      const { url, title, text, dialog } = await driver.snapshot();
      return `${JSON.stringify(title)} at ${url}\n${dialog ? `${dialog.type} dialog: ${JSON.stringify(dialog.message)}` : text}`;
    },
    // The run's own line tells how it came out.
    assert: async (rest, { driver }) => void (await driver.assert(requestOf(rest))),
    open: going(),
    goto: going(),
    navigate: going(),
    back: going('back'),
    forward: going('forward'),
    reload: going('reload'),
    tab,
    tabs: tab,
  } satisfies Record<string, Run>),
);

export const HELP = `A TARGET is a ref (@12), a role and a name (button "Pay"), a name, or css=… Quote what has spaces.

  snapshot                          Show the page, with a ref for each control
  select TARGET                     Show the elements that match, with their refs
  open URL | back | forward | reload
  tabs | tab NUMBER | tab new URL | tab close

  click TARGET [+Shift]             Also dblclick, rightclick, hover, check, uncheck, copy, download
  fill TARGET TEXT                  Replace a field's value; "" clears it
  secret TARGET NAME                Fill a field with a stored secret
  select TARGET OPTION              Choose an option in a list
  type [TARGET] TEXT                Type key by key. Also paste
  press [TARGET] KEY                Such as Enter or Control+a
  upload TARGET PATH | drag TARGET TARGET
  scroll [TARGET] DIRECTION | scroll to TEXT | wait [TEXT]
  accept [TEXT] | dismiss           Answer a dialog

  assert [not] text [TARGET] TEXT   assert [not] url PART
  assert visible TARGET             assert hidden TARGET
  assert [not] value TARGET VALUE   assert [not] count TARGET NUMBER
  assert screenshot NAME [TARGET]

  finish [pass|fail] [SUMMARY]      End the run. A false assert always fails it`;
