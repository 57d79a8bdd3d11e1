import { fail } from '../../shared/failure.ts';
import type { Entry, FormField } from '../../shared/forms/model.ts';
import { parseOrigin, requireOrigin } from '../../shared/guard/origins.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Binding, Protection } from '../../shared/protocol/secret-calls.ts';
import { type Candidate, candidatesOf, type MatchedCandidate, type Plan } from './match.ts';

/** Binds every value of a plan, whatever its kind. A candidate's own origins come first. */
export type Bound = Pick<Candidate, 'origin' | 'pageOrigin'>;

type Secret = MatchedCandidate & Pick<Binding, 'origins' | 'pageOrigins'>;

function originsOf(given: Candidate['origin']): string[] | undefined {
  if (given === undefined) return undefined;
  const texts = [given].flat();
  if (!texts.length || texts.some((text) => typeof text !== 'string'))
    fail('invalid_argument', 'An origin is missing, or is not a string.', 'Write it like https://shop.example.');
  return texts.map(parseOrigin);
}

/** A password or a card that is bound to nothing may go only where it was matched. */
function secretsOf(plan: Plan, all: Bound): Secret[] {
  return candidatesOf(plan).flatMap((candidate) => {
    const [origins, pageOrigins] = [candidate.origin ?? all.origin, candidate.pageOrigin ?? all.pageOrigin].map(
      originsOf,
    );
    if (!origins && !pageOrigins && !candidate.sensitive) return [];
    return { ...candidate, origins: origins ?? candidate.fields.map(({ origin }) => origin), pageOrigins };
  });
}

const notObserved = (ref: number): never =>
  fail('invalid_argument', `@${ref} is not a field that was observed.`, "Pass one of observe's forms or targets.");

/** The extension has the last word. This comes first so that no vault is opened for a look-alike. */
export function checkOrigins(plan: Plan, pageUrl: string, all: Bound = {}): void {
  for (const { fields, origins, pageOrigins } of secretsOf(plan, all)) {
    for (const { ref, origin } of fields) requireOrigin(origin || notObserved(ref), origins, `the frame of @${ref}`);
    if (pageOrigins) requireOrigin(new URL(pageUrl).origin, pageOrigins, 'the page');
  }
}

const common = (lists: string[][]): string[] | undefined =>
  lists[0]?.filter((origin) => lists.every((list) => list.includes(origin)));

function bindingOf({ field: { ref, seal }, fieldKeys }: Entry, secrets: Secret[]): Binding | null {
  const own = secrets.filter(({ fieldKey }) => fieldKeys.includes(fieldKey));
  const origins = common(own.map((secret) => secret.origins));
  if (!origins) return null;
  if (!seal) notObserved(ref);
  return {
    ref,
    seal,
    origins,
    pageOrigins: common(own.flatMap(({ pageOrigins }) => (pageOrigins ? [pageOrigins] : []))),
  };
}

/** The value as given and as typed. A part by itself, such as a year, would mask unrelated text. */
function spellingsOf({ fieldKey, value = '' }: Secret, entries: Entry[]): string[] {
  if (value.length > LIMITS.secretChars)
    fail(
      'too_large',
      `${JSON.stringify(fieldKey)} is over ${LIMITS.secretChars} characters.`,
      'Fill it as a plain value.',
    );
  const typed = entries.flatMap((entry) => (entry.fieldKeys.includes(fieldKey) ? (entry.value ?? []) : []));
  if (!typed.length) return [];
  // Two parts are a month and a year, unless the second only repeats the first.
  return typed.length > 2 ? [value, typed.join('')] : [value, [...new Set(typed)].join('/')];
}

/** What the extension needs to fill a ready plan's secrets, if it has any. `fields` are those that were observed. */
export function protectionOf(
  plan: Plan,
  entries: Entry[],
  fields: FormField[],
  all: Bound = {},
): Protection | undefined {
  const secrets = secretsOf(plan, all);
  if (!secrets.length) return undefined;
  return {
    bindings: entries.map((entry) => bindingOf(entry, secrets)),
    observed: fields.map(({ ref, seal }) => ({ ref, seal })),
    values: [...new Set(secrets.flatMap((secret) => spellingsOf(secret, entries)))],
  };
}
