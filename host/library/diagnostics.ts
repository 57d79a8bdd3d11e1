import type { FailureCode } from '../../shared/failure.ts';

/** What the hooks hear of a call. It never holds a typed value, an address or a page's text, so it is safe to log. */
export interface StepStart {
  /** The same at a step's start and end, and never used twice in a process. */
  id: number;
  /** The function, such as `act`. */
  name: string;
  /** The `id` of the session, if the call was given one. */
  session?: string;
  action?: string;
  ref?: number;
}

export interface StepEnd extends StepStart {
  success: boolean;
  error?: FailureCode;
  ms: number;
}

/** Hooks are not waited for, and one that throws or rejects changes nothing. */
export interface Diagnostics {
  onStepStart?(step: StepStart): unknown;
  onStepEnd?(step: StepEnd): unknown;
}

let steps = 0;

const tell = (hook: () => unknown): void => void new Promise((resolve) => resolve(hook())).catch(() => {});

/** Tells the hooks that a step starts, and gives the function that tells them of its end. */
export function announce(
  diagnostics: Diagnostics | undefined,
  about: Omit<StepStart, 'id'>,
): (error?: FailureCode) => void {
  const step = { id: ++steps, ...about };
  const started = performance.now();
  tell(() => diagnostics?.onStepStart?.({ ...step }));
  return (error) => {
    const ms = Math.round(performance.now() - started);
    tell(() => diagnostics?.onStepEnd?.({ ...step, success: !error, ...(error && { error }), ms }));
  };
}
