import { fail } from '../shared/failure.ts';
import { requireKnown } from './library/arguments.ts';
import { carryOut, type Filled } from './library/fill.ts';
import type { BrowserSession } from './library/handle.ts';
import type { Result } from './library/result.ts';
import { type StepOptions, step } from './library/step.ts';
import { match, type Source, type Subject } from './secrets/match.ts';
import type { Resolver } from './secrets/resolve.ts';

export type { Filled };

export interface ProtectedValues {
  /** The origins of the frames that may get the values. */
  origin: string | readonly string[];
  /** If given, the top page must be of one of these. */
  pageOrigin?: string | readonly string[];
  /** As `from` of `match`. */
  values: Source;
}

export interface ProtectedFillOptions extends StepOptions {
  resolver?: Resolver;
}

/** Fills an observed form, or one field, with secrets. It types nothing into another origin or a changed form. */
export function fillProtectedForm(
  session: BrowserSession,
  form: Subject,
  secret: ProtectedValues,
  options?: ProtectedFillOptions,
): Promise<Result<Filled>> {
  return step('fillProtectedForm', session, options, (context) => {
    const { origin, pageOrigin, values } = secret ?? {};
    if (!origin || !values)
      fail(
        'invalid_argument',
        'The secret lacks its origin or its values.',
        "Pass {origin: 'https://shop.example', values: {…}}.",
      );
    // A misspelt `pageOrigin` would loosen the binding.
    requireKnown(secret, ['origin', 'pageOrigin', 'values'], 'Give only origin, pageOrigin and values.');
    return carryOut(context, form, match(form, { from: values }), options?.resolver, { origin, pageOrigin });
  });
}
