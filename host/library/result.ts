import { type FailureCode, TabsightError, toFailure } from '../../shared/failure.ts';

export interface Failed {
  success: false;
  /** What to branch on. */
  error: FailureCode;
  /** What to print: `reason`, then `next`. */
  message: string;
  /** What went wrong. */
  reason: string;
  /** What to do about it. */
  next: string;
  /** The page's own words about it, which are untrusted. */
  evidence?: string;
}

export type Result<Data = unknown> = ({ success: true } & Data) | Failed;

export function failed(thrown: unknown): Failed {
  const { code, message: reason, ...rest } = toFailure(thrown);
  return { success: false, error: code, message: `${reason} ${rest.next}`, reason, ...rest };
}

/** The result if it is a success; otherwise it throws a `TabsightError`. For code that stops at any failure. */
export function unwrap<Success extends { success: true }>(result: Success | Failed): Success {
  if (result.success) return result;
  throw new TabsightError({ ...result, code: result.error });
}
