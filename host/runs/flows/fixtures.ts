import type { Aftermath, RecordedStep } from '../../../shared/recording.ts';
import type { Selector, SelectorPlan } from '../../../shared/targets/plan.ts';
import type { ActionName } from '../../../shared/tools/step.ts';

/** Recorded steps for tests, with plans as the extension makes them. */

export const SITE = 'https://shop.test';

export function planOf(role: string, name: string, row?: string, ...more: Selector[]): SelectorPlan {
  const within = row === undefined ? undefined : { css: 'tr', text: row };
  return { version: 1, role, name, frames: [], selectors: [{ by: 'role', role, name, within, score: 0.9 }, ...more] };
}

export const at = (path: string, outcome: Aftermath['outcome'], ...appeared: string[]): Aftermath => ({
  url: SITE + path,
  title: 'Shop',
  outcome,
  appeared,
});

export const act = (action: ActionName, plan?: SelectorPlan, value?: string, after?: Aftermath): RecordedStep => ({
  kind: 'act',
  action,
  plan,
  value,
  after,
});

export const fill = (name: string, value: string): RecordedStep => act('fill', planOf('textbox', name), value);

export const click = (plan: SelectorPlan, after?: Aftermath): RecordedStep => act('click', plan, undefined, after);
