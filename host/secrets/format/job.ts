import { fail } from '../../../shared/failure.ts';
import type { Kind } from '../../../shared/forms/kinds.ts';
import type { FormField } from '../../../shared/forms/model.ts';
import type { Slot } from '../../../shared/forms/slot.ts';
import { quoted } from '../candidates.ts';

/** One slot to write, and all that is known for it. */
export interface Job {
  slot: Slot;
  /** Absent when the key named the field itself. */
  kind?: Kind;
  fieldKeys: string[];
  /** The first of the values, and all of them by kind. */
  value: string;
  parts: Partial<Record<Kind, string>>;
  /** The fields that the key names. */
  named: FormField[];
  formHas(kind: Kind): boolean;
  /** The country that was given beside the value. */
  country?: string;
}

/** `why` must not quote the value. */
export function misfit({ slot, fieldKeys }: Job, why: string, evidence?: string): never {
  const ref = `@${slot.fields[0].ref}`;
  return fail(
    'invalid_argument',
    `The value of ${quoted(fieldKeys)} does not fit ${ref}: ${why}.`,
    `Change it, or give the text for that field under the key "${ref}".`,
    evidence,
  );
}

export const digitsOf = (text: string): string => text.normalize('NFKC').replace(/\D/g, '');
