import { fail } from '../../../shared/failure.ts';
import type { Form } from '../../../shared/forms/model.ts';
import { quote } from '../../../shared/notation.ts';
import { clip } from '../../../shared/text.ts';
import { REF } from '../../../shared/tools/spec.ts';
import { type Candidate, match } from '../../secrets/match.ts';

const NAME_CHARS = 60;
const LISTED_FIELDS = 60;

const line = (ref: number, role: string, name: string): string => `@${ref} ${role} ${quote(clip(name, NAME_CHARS))}`;

/** One form to a line. */
export function describeForms(forms: Form[]): string {
  let left = LISTED_FIELDS;
  const lines = forms.slice(0, LISTED_FIELDS).map(({ ref, name, fields }) => {
    const listed = fields.slice(0, Math.max(left, 1)).map((field) => line(field.ref, field.role, field.name));
    left -= listed.length;
    return `${line(ref, 'form', name)}: ${[...listed, ...(listed.length < fields.length ? ['…'] : [])].join(' ')}`;
  });
  return lines.join('\n');
}

/** The form of that ref, or of the field of that ref. */
export function formsAt(forms: Form[], given: string | undefined): Form[] {
  if (given === undefined) return forms;
  const wanted = Number(REF.exec(given)?.[1]);
  const named = forms.filter(({ ref, fields }) => ref === wanted || fields.some((field) => field.ref === wanted));
  return named.length
    ? named
    : fail('not_found', `@${wanted} is not a form with fields to fill.`, 'Choose one of these.', describeForms(forms));
}

/** The one form that has a place for every value, or else all that have some, taken together. */
export function chooseForm(forms: Form[], from: Candidate[]): Form {
  if (!forms.length) fail('no_match', 'The page shows no field to fill.', 'Observe it, and open the form first.');
  const tried = forms.map((form) => ({ form, unused: match(form, { from }).unusedKeys }));
  const whole = tried.filter(({ unused }) => !unused.length).map(({ form }) => form);
  if (whole.length > 1)
    fail(
      'ambiguous',
      `${whole.length} forms could take these values.`,
      'Give the ref of one as form.',
      describeForms(whole),
    );
  if (whole[0]) return whole[0];
  const homeless = from.filter(({ fieldKey }) => tried.every(({ unused }) => unused.includes(fieldKey)));
  if (homeless.length) {
    const keys = homeless.map(({ fieldKey }) => JSON.stringify(fieldKey)).join(', ');
    fail(
      'no_match',
      `No field was found for ${keys}, so nothing was typed.`,
      "Use the field's ref as the key, or leave it out.",
      describeForms(forms),
    );
  }
  const some = tried.filter(({ unused }) => unused.length < from.length).map(({ form }) => form);
  return { ...(some[0] as Form), fields: some.flatMap(({ fields }) => fields) };
}
