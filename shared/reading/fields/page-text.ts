import { tidy } from '../../text.ts';
import { absolute, imageAddress } from '../addresses.ts';
import { lineage } from '../dom.ts';
import { fontOf } from '../snapshot.ts';
import type { Finding } from './finding.ts';
import { labeller } from './labels.ts';
import { LONGEST_JOINED, LONGEST_TEXT, spansOf } from './spans.ts';
import { namesOf, type Subject } from './subject.ts';
import { wordsOf } from './words.ts';

/** Words that a context has when the text is struck through, is the page's headline, or is in large print. */
export const STRUCK = 'STRUCK';
export const HEADLINE = 'HEADLINE';
export const LARGE = 'LARGE';
/** Parts what is said of the element itself from what is said of its surroundings. */
export const AROUND = ' | ';

const isStruck = (element: Element): boolean =>
  /^(?:s|del|strike)$/.test(element.localName) ||
  (fontOf(element)?.struck ?? /line-through/.test(element.getAttribute('style') ?? ''));

/** The names of an element and of those that only wrap it, then those of the nearest others around it. */
export function contextOf(element: Element, wrappers: number): string {
  const line = lineage(element).slice(0, wrappers + 3);
  const size = fontOf(element)?.size ?? 0;
  const marks = [line.some(isStruck) ? STRUCK : '', size >= 18 ? LARGE : '', element.localName];
  const names = line.map((each) => (each.localName === 'body' ? '' : namesOf(each)));
  return [...marks, ...names.slice(0, wrappers + 1)].join(' ') + AROUND + names.slice(wrappers + 1).join(' ');
}

/** Shops set cents in an element of their own and leave out the point: `$12<sup>99</sup>`, `12<sup>€99</sup>`. */
export function shownText(element: Element, text: string): string {
  if (text.length > LONGEST_JOINED || !element.firstElementChild) return text;
  const [, before, whole, sign = '', cents, after] =
    /^(\D*)(\d[\d., ]*?) ?([.,]|\p{Sc})? ?(\d\d)(\D*)$/u.exec(text) ?? [];
  const isOwnElement = (each: Element): boolean => tidy(each.textContent).replace(/[\p{Sc}., ]/gu, '') === cents;
  if (!cents || /[.,]\d\d$/.test(whole ?? '') || ![...element.querySelectorAll('*')].some(isOwnElement)) return text;
  return `${before}${whole?.replace(/\D/g, '')}.${cents}${sign.replace(/[.,]/, '')}${after}`;
}

/** Values stand soon after the headline, less often just before it. The distance is in pieces of text. */
const nearness = (distance: number): number => 0.45 + 0.55 / (1 + (distance < 0 ? -distance / 12 : distance / 60));

const DATA_ATTRIBUTE = /^data-(?!ts-|test|own-line|v-)/;

/** What visible elements hold in attributes: a time, a button's words, an address, the page's own data. */
function attributesOf(element: Element, url: string): { attribute: string; text?: string; label?: string }[] {
  const own = element.getAttributeNames().flatMap((attribute) => {
    const text = element.getAttribute(attribute) ?? '';
    return DATA_ATTRIBUTE.test(attribute) && /^[^{[]{1,60}$/.test(text)
      ? [{ attribute, text: tidy(text), label: attribute.slice(5) }]
      : [];
  });
  const read = (attribute: string): string => tidy(element.getAttribute(attribute));
  if (element.localName === 'time') return [{ attribute: 'datetime', text: read('datetime'), label: 'date' }];
  if (element.localName === 'img') return [{ attribute: 'src', text: imageAddress(element, url), label: read('alt') }];
  if (element.localName === 'a' && read('href'))
    return [
      ...own,
      { attribute: 'href', text: absolute(read('href'), url), label: tidy(element.textContent).slice(0, 80) },
    ];
  if (element.localName === 'input' && /^(?:submit|button)$/.test(read('type')))
    return [...own, { attribute: 'value', text: read('value') }];
  return own;
}

export function pageFindings(subject: Subject, weigh: (element: Element) => number): Finding[] {
  const { root, headline, url } = subject;
  const all = spansOf(root);
  const { spans, pieces, starts } = all;
  const labelOf = labeller(all);
  const centre = headline && starts.get(headline);
  const weightAt = (element: Element, place: number): number =>
    weigh(element) * (centre === undefined ? 0.85 : nearness(place - centre));

  const texts = spans.flatMap((span): Finding[] => {
    const { element, text: quote, run, first, last } = span;
    if (quote.length > LONGEST_TEXT || !/[\p{L}\p{N}]/u.test(quote)) return [];
    const { label, isSure, under } = labelOf(span);
    const isHeadline = headline?.contains(element) && quote === subject.titles[0];
    const text = (run === undefined ? shownText(element, quote) : quote).replace(/^[:：]\s*/, '');
    const hasStruck = pieces.slice(first, last + 1).some((piece) => isStruck(piece.element));
    const context = `${isHeadline ? HEADLINE : ''} ${hasStruck ? STRUCK : ''} ${contextOf(element, span.wrappers)}`;
    const weight = weightAt(element, first);
    const place = {
      run,
      label: isSure && !isHeadline ? label : undefined,
      struck: context.includes(STRUCK) || undefined,
    };
    return [
      {
        text,
        quote,
        source: 'page',
        label: isHeadline ? undefined : label,
        under,
        context,
        weight,
        element: (isHeadline && headline) || element,
        place,
      },
    ];
  });
  const attributes = [...starts].flatMap(([element, place]) =>
    attributesOf(element, url).flatMap(({ attribute, text, label }): Finding[] => {
      if (!text) return [];
      const quote = /^(?:href|src)$/.test(attribute) ? (element.getAttribute(attribute) ?? text) : text;
      const context = `${element.localName} ${namesOf(element)}${AROUND}${wordsOf(attribute)}`;
      return [
        {
          text,
          quote,
          source: 'page',
          label,
          context,
          weight: weightAt(element, place),
          element,
          place: { attribute },
        },
      ];
    }),
  );
  return [...texts, ...attributes];
}
