import { type FailureCode, toFailure } from '../../shared/failure.ts';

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
