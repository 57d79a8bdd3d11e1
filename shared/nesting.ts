import { fail } from './failure.ts';
import { LIMITS } from './limits.ts';

const isDeeper = (value: unknown, levels: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((item) => isDeeper(item, levels - 1)));

/** Refuses what would overflow the stack of whatever parses or copies it next. */
export function checkNesting(value: unknown): void {
  if (isDeeper(value, LIMITS.nesting))
    fail('too_large', `The arguments are nested over ${LIMITS.nesting} levels deep.`, 'Send flatter ones.');
}
