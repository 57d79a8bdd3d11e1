import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import type { Form, FormField } from '../../shared/forms/model.ts';
import type { Observation } from '../../shared/page-model.ts';
import { TARGET_CALL_REFS } from '../../shared/protocol/target-calls.ts';
import type { Control } from '../../shared/targets/model.ts';
import { takeSnapshot } from '../extract/snapshot.ts';
import { askBrowser, deadlineFor } from '../tools/handler.ts';
import { rankForGoal } from '../tools/targets/goal.ts';
import { type Ref, readRef, type TabOption, withOptions } from './arguments.ts';
import type { BrowserSession } from './handle.ts';
import { pageErrors } from './page-errors.ts';
import type { Result } from './result.ts';
import { type Signal, signalsOf } from './signals.ts';
import { type StepContext, type StepOptions, step } from './step.ts';

export interface ObserveOptions extends StepOptions, TabOption {
  /** Keeps to one of the `scopes`. */
  scope?: Ref;
  /** The most targets and scopes to give; 1,000 by default. */
  limit?: number;
  /** The most tokens of `text`. */
  budget?: number;
  /** From `more`, for the next part of `text`. */
  cursor?: string;
}

/** Something to act on. */
export interface Target extends Omit<Control, 'box' | 'confidence' | 'selectors'> {
  tab: number;
  /** If it can be filled: what `match` goes by. */
  field?: FormField;
}

/** A form, a dialog, a frame or a named part of the page, to observe or extract within. */
export type Scope = Pick<Target, 'ref' | 'tab' | 'role' | 'name'>;

export interface Observed extends Omit<Observation, 'downloads'> {
  targets: Target[];
  scopes: Scope[];
  signals: Signal[];
  forms: Form[];
}

const SCOPE_ROLE =
  /^(?:form|(?:alert)?dialog|frame|region|navigation|search|main|complementary|(?:radio)?group|list(?:box)?|menu|tree|grid|table|tabpanel|toolbar|application)$/;

const limits = z.int().positive().max(TARGET_CALL_REFS.searchAll);

interface Search {
  tab: number;
  scope: string;
  limit: number;
  goal?: string;
}

/** In reading order; with a goal, those that answer it go before the rest. */
async function findControls(search: Search, context: StepContext): Promise<{ controls: Control[]; notes: string[] }> {
  const { tab, scope, limit, goal } = search;
  const params = { tab, scope, limit, query: {}, urls: true };
  const [all, best] = await Promise.all([
    askBrowser(context, 'findTargets', params),
    goal ? rankForGoal({ tab, scope, goal, urls: true }, { limit, budget: Infinity }, context) : undefined,
  ]);
  const ranked = best?.controls ?? [];
  const taken = new Set(ranked.map(({ ref }) => ref));
  const rest = all.controls.filter(({ ref }) => !taken.has(ref)).map(({ score: _score, ...control }) => control);
  const cut =
    all.total > limit ? [`${limit} of ${all.total} controls are listed; give a goal, a scope or a limit`] : [];
  return { controls: [...ranked, ...rest].slice(0, limit), notes: [...all.notes, ...(best?.notes ?? []), ...cut] };
}

async function look(goal: string | undefined, options: ObserveOptions, context: StepContext): Promise<Observed> {
  const { signal: _signal, scope: ref, limit = 1_000, ...rest } = options;
  if (typeof (goal ?? '') !== 'string') fail('invalid_argument', 'The goal is not a text.', 'Say it in plain words.');
  if (!limits.safeParse(limit).success) {
    fail('invalid_argument', `limit is not a whole number from 1 to ${limits.maxValue}.`, 'Mend it or leave it out.');
  }
  const { target: scope = 'page', tab: asked = rest.tab } = readRef(ref);
  const seen = (await context.call('browser_observe', { ...rest, scope, tab: asked })) as Observation;
  const { session, settings } = context;
  const { tab } = seen;
  const within = /\d/.test(scope) ? String(scope) : undefined;
  // A blank tab, a failed load and a page behind a dialog have no text, and cannot be asked for more.
  const [info, found, listed, snapshot] = await Promise.all([
    context.call('browser_info', { tab }),
    ...(seen.text
      ? ([
          findControls({ tab, scope: within ?? 'page', limit, goal: goal?.trim() }, context),
          askBrowser(context, 'forms', { tab }),
          takeSnapshot(session, { tab, ref: within }, deadlineFor(settings), context),
        ] as const)
      : []),
  ]);
  const controls = found?.controls ?? [];
  const refs = new Set(controls.map((control) => control.ref));
  const forms = (listed?.forms ?? []).filter((form) => !within || form.fields.some((field) => refs.has(field.ref)));
  const fields = new Map(forms.flatMap((form) => form.fields.map((field) => [field.ref, field])));
  const isScope = (control: Control): boolean => SCOPE_ROLE.test(control.role) && !fields.has(control.ref);
  return {
    ...seen,
    targets: controls
      .filter((control) => !isScope(control))
      .map((control) => ({ ...control, tab, ...(fields.has(control.ref) && { field: fields.get(control.ref) }) })),
    scopes: controls.filter(isScope).map(({ ref, role, name }) => ({ ref, tab, role, name })),
    signals: signalsOf(seen, info, snapshot ? pageErrors(snapshot.root) : [], controls),
    forms,
    notes: [...new Set([...seen.notes, ...(found?.notes ?? []), ...(listed?.notes ?? [])])],
  };
}

/** What is on the page. With a goal in plain words, the targets that answer it come first, each with a `score`. */
export function observe(
  session: BrowserSession,
  goal?: string | ObserveOptions,
  options?: ObserveOptions,
): Promise<Result<Observed>> {
  const [wanted, given] = withOptions<string, ObserveOptions>(goal, options);
  return step('observe', session, given, (context) => look(wanted, given ?? {}, context));
}
