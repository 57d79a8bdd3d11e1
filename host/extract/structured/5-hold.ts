import type { ValueEvidence } from '../../../shared/extraction.ts';
import type { Candidate, Value } from '../../../shared/reading/fields/candidate.ts';
import { seenText, shownValue } from '../../../shared/reading/snapshot.ts';
import { tidy } from '../../../shared/text.ts';
import { itemsOf, type Series } from './series.ts';
import type { Wanted } from './shape.ts';
import { LIKELY, type Verdict } from './verdict.ts';

/** Phase 5: a value is given only if it is believed enough, keeps to the schema, and its quote is in the page. */

export interface Held {
  value: Value | Value[] | null;
  evidence: ValueEvidence;
}

const QUOTE_CHARS = 200;

const withoutSpaces = (text: string | null): string => tidy(text).replaceAll(' ', '');

function isQuoted({ element, quote, source, place }: Candidate): boolean {
  const shown =
    source === 'page' ? [shownValue(element) ?? seenText(element)] : [seenText(element), element.textContent];
  const texts = place.attribute ? [element.getAttribute(place.attribute)] : shown;
  return texts.some((text) => text?.includes(quote) || withoutSpaces(text).includes(withoutSpaces(quote)));
}

/** A schema from zod allows only UTC, where the page gave the same moment with its offset. */
function allowed(field: Wanted, value: Value): Value | undefined {
  const isMoment = field.format === 'date-time' && /T.*[+-]\d\d:\d\d$/.test(String(value));
  const forms = isMoment ? [value, new Date(String(value)).toJSON()] : [value];
  return forms.find((form) => field.allows?.(form) ?? true);
}

export function hold(field: Wanted, verdict: Verdict): Held {
  const confidence = Number(verdict.confidence.toFixed(2));
  const fallShort = (reason?: string): Held => ({ value: null, evidence: { confidence, reason } });
  if (!verdict.option) return fallShort(verdict.reason);
  const least = field.minConfidence ?? LIKELY;
  if (confidence < least) return fallShort(`the likeliest value has a confidence under ${least}`);
  const { agreeing, candidate: best } = verdict.option;
  const candidate = [best, ...agreeing].find(isQuoted);
  if (!candidate) return fallShort('the likeliest value has no quote in the page');

  const given = field.many ? itemsOf(field, candidate as Series) : [verdict.option.value];
  const kept = given.flatMap((value) => allowed(field, value) ?? []);
  const { selector, source, place } = candidate;
  const quote = candidate.quote.slice(0, QUOTE_CHARS).replace(/[\ud800-\udbff]$/, '');
  const evidence = { confidence, quote, selector, attribute: place.attribute, source };
  if (kept[0] !== undefined) return { value: field.many ? kept : kept[0], evidence };
  return {
    value: null,
    evidence: { ...evidence, reason: "the page's value is outside the schema's bounds or pattern" },
  };
}
