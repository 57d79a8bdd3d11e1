import { runInNewContext } from 'node:vm';
import type { FormField } from '../../../shared/forms/model.ts';
import { digitsOf, type Job, misfit } from './job.ts';

const PATTERN_MS = 200;

/** The pattern is the page's, and may be written never to finish. One that is broken, a browser ignores too. */
function obeys(pattern: string, text: string): boolean {
  try {
    return runInNewContext(
      'regex.test(text)',
      { regex: new RegExp(`^(?:${pattern})$`, 'v'), text },
      { timeout: PATTERN_MS },
    );
  } catch {
    return true;
  }
}

function objection({ maxLength = Infinity, pattern, type }: FormField, text: string): string | undefined {
  if (text.length > maxLength) return `the field takes at most ${maxLength} characters`;
  if (type === 'number' && text && !/^-?\d*\.?\d+(?:e[-+]?\d+)?$/i.test(text)) return 'the field takes only a number';
  return pattern && text && !obeys(pattern, text) ? "it does not match the field's pattern" : undefined;
}

/** The first way of writing a value that the field takes. */
export function firstFitting(job: Job, field: FormField, forms: string[]): string {
  return (
    forms.find((form) => !objection(field, form)) ?? misfit(job, objection(field, forms[0] ?? '') ?? 'it is empty')
  );
}

/** The digits laid out as in the placeholder's example, if that has as many. */
export function likeExample({ placeholder }: FormField, digits: string): string[] {
  const example =
    /[+(]*[\dxX_#][\dxX_#\s().-]*[\dxX_#]/.exec(placeholder?.normalize('NFKC').replace(/^ex\b/i, '') ?? '')?.[0] ?? '';
  const queue = [...digits];
  return digits && example.replace(/[^\dxX_#]/g, '').length === digits.length
    ? [example.replace(/[\dxX_#]/g, () => queue.shift() ?? '')]
    : [];
}

/** Cuts a text into pieces of these lengths. The last takes what is left. */
export function cut(text: string, lengths: number[]): string[] {
  let end = 0;
  return lengths.map((length, at) => {
    end += length;
    return text.slice(end - length, at === lengths.length - 1 ? undefined : end);
  });
}

/** Shares a value among boxes: by its own groups if they fit, or else by the boxes' lengths. */
export function spread(job: Job, text: string, usual?: number[]): string[] {
  const { fields } = job.slot;
  const groups = text
    .normalize('NFKC')
    .split(/[\s().-]+/)
    .filter(Boolean);
  const whole = groups.join('');
  const fits = (pieces: string[]): boolean =>
    pieces.length === fields.length &&
    pieces.every((piece, at) => piece && piece.length <= (fields[at]?.maxLength ?? Infinity));
  const lengths = fields.map(
    ({ maxLength, placeholder }) =>
      maxLength ?? (digitsOf(placeholder ?? '').length || Math.ceil(whole.length / fields.length)),
  );
  const pieces = [groups, cut(whole, usual ?? []), cut(whole, lengths)].find(fits);
  // A ZIP code need not have its last four digits.
  if (!pieces && job.kind === 'postalCode' && whole.length === lengths[0]) return [whole];
  return pieces ?? misfit(job, `it cannot be shared among ${fields.length} boxes`);
}
