import { expect, test } from 'vitest';
import { fail } from '../../../shared/failure.ts';
import type { RunContext } from '../context.ts';
import { SITE } from '../flows/fixtures.ts';
import { replay } from './engine.ts';
import type { ReplayStep } from './steps.ts';

/** Replays against tools that answer each call with what `answer` adds to a plain receipt. */
async function replayed(
  steps: ReplayStep[],
  answer: (args: Record<string, string>) => object | undefined,
  strict = true,
) {
  const calls: string[] = [];
  const dispatch = async (tool: string, args: Record<string, string>) => {
    if (tool !== 'browser_observe') calls.push(args.url ?? args.value ?? args.action ?? tool);
    return { data: { tab: 1, url: SITE, title: '', text: '', notes: [], outcome: 'changed', ...answer(args) } };
  };
  const context = { settings: { actionTimeout: 1 }, createDispatcher: () => dispatch } as unknown as RunContext;
  return { ...(await replay(context, steps, { strict })), calls };
}

const press = (value: string, expect = {}): ReplayStep => ({ kind: 'act', action: 'press', value, expect });

test('a broken step ends a strict replay, and is only reported by another; a refusal ends both', async () => {
  const steps = ['a', 'b', 'c'].map((key) => press(key, { changes: true }));
  const answer = ({ value }: Record<string, string>) =>
    value === 'b' ? fail('refused', 'No.', 'None.') : { outcome: 'no_effect' };
  expect(await replayed(steps, answer)).toMatchObject({ calls: ['a'], error: { code: 'step_broken' } });
  expect((await replayed(steps, answer, false)).steps.map(({ outcome }) => outcome)).toEqual([
    'step_broken',
    'refused',
  ]);
});

test.each([
  [{ text: '! POST https://shop.test/api failed: 500' }, 'check_failed'],
  [{ text: '~ @3 textbox "Zip" required invalid "Five digits"' }, 'check_failed'],
  [{ outcome: 'navigated', notes: ['HTTP 403'] }, 'check_failed'],
  [{ outcome: 'dialog', dialog: { type: 'alert', message: 'No' } }, 'step_broken'],
])('a step with no text to show fails on %j', async (receipt, code) => {
  expect((await replayed([press('Enter', { changes: true })], () => receipt)).error?.code).toBe(code);
});

test('an outcome that comes after the receipt is waited for, with no second press', async () => {
  let looks = 0;
  const late = ({ action }: Record<string, string>) =>
    action ? { outcome: 'no_effect' } : { text: looks++ ? 'Sent' : '' };
  const { error, calls } = await replayed([press('Enter', { changes: true, texts: ['Sent'] })], late);
  expect([error, calls]).toEqual([undefined, ['Enter']]);
});

test('a search opens the recorded page only for the recorded words', async () => {
  const results = ['https://other.test/', `${SITE}/new`, `${SITE}/old`].map((url) => ({ url }));
  const opened = async (anyPage: boolean) =>
    (await replayed([{ kind: 'search', query: 'q', opened: `${SITE}/old`, anyPage }], () => ({ results }))).calls[1];
  expect([await opened(false), await opened(true)]).toEqual([`${SITE}/old`, `${SITE}/new`]);
});
