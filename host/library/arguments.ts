import { fail } from '../../shared/failure.ts';

/** A ref as a number or as `'@12'`, or anything that `observe` gave which has one. */
export type Ref = number | string | { ref: number; tab?: number };

export interface TabOption {
  /** One of the session's tabs, or `current` to borrow the one that the user is looking at. */
  tab?: number | 'current';
}

const isOptions = (given: unknown): boolean =>
  typeof given === 'object' && given !== null && !('ref' in given || given instanceof URL || Array.isArray(given));

/** An optional argument, and the options after it, which may stand in its place. */
export function withOptions<Value, Options extends object>(
  first: Value | Options | undefined,
  second: Options | undefined,
): [Value | undefined, Options | undefined] {
  if (second === undefined && isOptions(first)) return [undefined, first as Options];
  return [(first ?? undefined) as Value | undefined, second];
}

/** A misspelt option must not pass for none. */
export function requireKnown(options: object | undefined, known: string[], next = `Use ${known.join(' or ')}.`): void {
  const unknown = Object.keys(options ?? {}).find((name) => !known.includes(name));
  if (unknown !== undefined) fail('invalid_argument', `There is no option ${JSON.stringify(unknown)}.`, next);
}

/** A ref as the tools take it, and its tab if it names one. The tools check both. */
export function readRef(given: Ref | undefined): { target?: string; tab?: number } {
  if (typeof given !== 'object' || given === null) return { target: (given ?? undefined) as string | undefined };
  if (typeof given.ref === 'number') return { target: `@${given.ref}`, tab: given.tab };
  return fail('invalid_argument', 'The target has no ref.', 'Pass one of the targets or scopes that observe gave.');
}
