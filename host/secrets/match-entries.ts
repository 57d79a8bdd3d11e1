import { fail } from '../../shared/failure.ts';
import type { Entry } from '../../shared/forms/model.ts';
import { quoted } from './candidates.ts';
import { write } from './format/write.ts';
import { isNamedBy } from './match-names.ts';
import { contentsOf, type Plan, valueIn } from './match-plan.ts';

function requireReady({ kind, ambiguous, unresolved }: Plan): void {
  if (kind === 'no_match')
    fail('no_match', 'No value fits a field.', 'Use a field\'s ref or label as its key, such as "@12".');
  if (kind === 'needs_resolution')
    fail(
      'unresolved',
      `There is no value yet for ${quoted(unresolved)}.`,
      'Resolve the plan first, or pass a resolver.',
    );
  const doubts = ambiguous.map(
    ({ fields, fieldKeys }) => `${quoted(fieldKeys)} for ${fields.map(({ ref }) => `@${ref}`).join(', ')}`,
  );
  if (kind === 'ambiguous')
    fail(
      'ambiguous',
      `The values fit in more than one way: ${doubts.join('; ')}.`,
      "Use the field's ref as the key, or put values under `billing` and `shipping`.",
    );
}

/** What to put into each field, split and written as the page wants it. Never put these in a result. */
export function entriesOf(plan: Plan): Entry[] {
  const held = contentsOf(plan);
  requireReady(plan);
  return held.claims.flatMap(({ slot, kind, uses }) => {
    const values = uses.map((candidate) => valueIn(held, candidate) ?? '');
    const [first] = uses;
    return write({
      slot,
      kind,
      fieldKeys: uses.map(({ fieldKey }) => fieldKey),
      value: values[0] ?? '',
      parts: Object.fromEntries(uses.map((candidate, at) => [candidate.kind, values[at]])),
      named: kind || !first ? [] : slot.fields.filter((field) => isNamedBy(field, first)),
      formHas: (meaning) =>
        held.slots.some((other) => other.meaning === meaning && (other.scope === slot.scope || !other.scope)),
      country: held.offered.find((each) => each.kind === 'country' && each.scope === first?.scope)?.value,
    });
  });
}
