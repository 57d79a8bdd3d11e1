/** How a value of the goal is written for one field. */

import { readDate, readTime } from '../../../shared/reading/values/dates.ts';
import { isStandIn } from '../language/passwords.ts';
import type { Term } from '../language/terms.ts';
import type { Widget } from '../view.ts';
import { stepOf } from './unspoken.ts';
import type { Value } from './values.ts';
import type { Wish } from './wish.ts';

export interface Fitted {
  text: string;
  /** Its kind speaks for the field. */
  apt: boolean;
}

const FAMILY_NAME = /^(?:(?:last|family) name|surname)/i;

const nameHas = ({ name }: Widget, pattern: RegExp): boolean => pattern.test(name);

/** The value as the field takes it. Nothing if it cannot go there. */
function fitted(field: Widget, { text, terms }: Value): Fitted | undefined {
  const as = (written: string | undefined, apt = true) => (written ? { text: written, apt } : undefined);
  const [only] = terms.length === 1 ? terms : [];
  if (terms.some((term) => isStandIn(term.text)))
    return only && (field.purpose === 'password' || nameHas(field, /\bpin\b|pass/i)) ? as(text) : undefined;
  if (field.role === 'date')
    return as(/ to /.test(text) ? undefined : readDate(text, { tag: 'en' }, { nearestYear: true }));
  if (field.role === 'time') return as(only && readTime(text));
  if (/^(?:spinbutton|slider)$/.test(field.role)) return as(only && /^\d+(?:\.\d+)?$/.exec(only.stem)?.[0], false);
  const isMail = /^\S+@\S+$/.test(text);
  if (field.purpose === 'email' && !nameHas(field, /\bor\b/i)) return isMail ? as(text) : undefined;
  if (field.purpose === 'phone') return /^[+(\d][\d ()-]{5,}$/.test(text) ? as(text) : undefined;
  const [given, ...family] = text.split(' ');
  if (terms.length > 1 && terms.every(({ exact }) => exact)) {
    if (nameHas(field, /^(?:first|given) name/i)) return as(given, false);
    if (nameHas(field, FAMILY_NAME)) return as(family.join(' '), false);
  }
  return as(text, isMail && field.purpose === 'username');
}

/** The word that follows a first name which has been entered. */
function restOfName(wish: Wish, field: Widget, { text, terms }: Value): Fitted | undefined {
  const [first, before] = [terms[0] as Term, wish.before(terms[0] as Term)];
  const follows = before?.exact && wish.served.has(before) && wish.text.slice(before.end, first.start) === ' ';
  return follows && terms.every(({ exact }) => exact) && nameHas(field, FAMILY_NAME) ? { text, apt: true } : undefined;
}

/** A quoted text right beside a field's name goes there, though it is no proper address or number. */
function insisted(wish: Wish, field: Widget, label: Term[], { text, terms }: Value): Fitted | undefined {
  const [first, last] = [terms[0] as Term, terms.at(-1) as Term];
  const isBeside = ({ kind, start, end }: Term): boolean =>
    kind === 'thing' &&
    /^(?:(?: field| address| number)?(?: to| with|:)? \W|\W (?:in|into|as) (?:the )?)$/.test(
      end < first.start ? wish.text.slice(end, first.start) : wish.text.slice(last.end, start),
    );
  const isStrict = /^(?:email|phone)$/.test(field.purpose ?? '') && !wish.values.some((value) => fitted(field, value));
  return isStrict && first.quoted && !isStandIn(text) && label.some(isBeside) ? { text, apt: true } : undefined;
}

/** "Raise it by 2" counts from what the field holds. */
function shifted(wish: Wish, field: Widget, { terms: [figure, more] }: Value): Fitted | undefined {
  const step = figure && !more ? stepOf(wish, figure) : undefined;
  const sum = Number.parseFloat(field.value) + Number(step?.by);
  return Number.isFinite(sum) ? { text: String(Number(sum.toFixed(6))), apt: false } : undefined;
}

/** `label` holds the words that name the field. */
export const fitOf = (wish: Wish, field: Widget, label: Term[], value: Value): Fitted | undefined =>
  shifted(wish, field, value) ??
  restOfName(wish, field, value) ??
  fitted(field, value) ??
  insisted(wish, field, label, value);
