import { fail } from '../failure.ts';

export function formChanged(ref: number): never {
  return fail(
    'form_changed',
    `@${ref} was replaced, or its form was altered, after it was observed.`,
    'Observe the page, and check that this is still the form that you mean.',
  );
}
