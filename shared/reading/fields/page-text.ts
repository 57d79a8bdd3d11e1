import { tidy } from '../../text.ts';
import { absolute, imageAddress } from '../addresses.ts';
import { isBlock, isElement, isText } from '../dom.ts';
import { fontOf, hidesItself } from '../snapshot.ts';
import type { Finding } from './finding.ts';
import { namesOf, type Subject } from './subject.ts';
import { wordsOf } from './words.ts';

const LONGEST_TEXT = 1_000;
const LONGEST_LABEL = 40;
/** Blocks that hold no more than this between them may be one value, such as a price in pieces. */
const LONGEST_JOINED = 24;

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
  const line: Element[] = [];
  for (let each: Element | null = element; each && line.length < wrappers + 3; each = each.parentElement)
    line.push(each);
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

const isSumInPieces = (text: string): boolean =>
  text.length <= LONGEST_JOINED && /^\P{L}*\p{L}{0,3}\P{L}*$/u.test(text);

/** A text node's words, or those of an element that holds one value. */
interface Span {
  element: Element;
  text: string;
  /** The places in reading order of its first and last piece of text. */
  first: number;
  last: number;
  wrappers: number;
  run?: number;
}

function spansOf(root: Element): { spans: Span[]; pieces: Span[]; starts: Map<Element, number> } {
  const [spans, pieces, starts] = [[] as Span[], [] as Span[], new Map<Element, number>()];
  function visit(element: Element): { raw: string; hasBlocks: boolean; span?: Span } {
    const first = pieces.length;
    starts.set(element, first);
    const parts: (Span | undefined)[] = [];
    let [raw, hasBlocks, runs] = ['', false, 0];
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (isText(child)) {
        let data = child.data;
        // A parser may end a text node at each entity.
        for (; child.nextSibling && isText(child.nextSibling); child = child.nextSibling)
          data += child.nextSibling.data;
        raw += data;
        const span = { element, text: tidy(data), first: pieces.length, last: pieces.length, wrappers: 0, run: runs };
        if (!span.text) continue;
        runs++;
        for (const list of [pieces, spans, parts]) list.push(span);
      } else if (isElement(child) && !hidesItself(child)) {
        const before = pieces.length;
        const inner = visit(child);
        const isApart = isBlock(child) || child.localName === 'br';
        if (raw.length < LONGEST_TEXT * 20) raw += isApart ? ` ${inner.raw} ` : inner.raw;
        if (pieces.length > before) parts.push(inner.span);
        hasBlocks ||= pieces.length > before && (isApart || inner.hasBlocks);
      }
    }
    const [only] = parts;
    if (parts.length === 1 && only) {
      if (only.element === element) only.run = undefined;
      else only.wrappers++;
      return { raw, hasBlocks, span: only };
    }
    const text = parts.length > 1 && raw.length < LONGEST_TEXT * 20 ? tidy(raw) : '';
    const isOneValue = text && (!hasBlocks || isSumInPieces(text) || /^h\d$/.test(element.localName));
    const span = isOneValue ? { element, text, first, last: pieces.length - 1, wrappers: 0 } : undefined;
    if (span) spans.push(span);
    return { raw, hasBlocks, span };
  }
  visit(root);
  return { spans, pieces, starts };
}

const LABEL_TAGS = 'th, dt, label, td:first-child';

/** The text before a span, if it is written as a label and both stand in one row. */
function labelOf(span: Span, pieces: Span[]): { label: string; isSure: boolean } | undefined {
  const hasColonApart = /^[:：]$/.test(pieces[span.first - 1]?.text ?? '');
  const piece = pieces[span.first - (hasColonApart ? 2 : 1)];
  if (!piece || piece.text.length > LONGEST_LABEL || !/\p{L}/u.test(piece.text) || /[:：]$/.test(span.text))
    return undefined;
  let row: Element | null = piece.element;
  for (let steps = 0; row && !row.contains(span.element); steps++)
    row = steps > piece.wrappers + 1 ? null : row.parentElement;
  if (!row) return undefined;
  const cell = piece.element.closest(LABEL_TAGS);
  const isCell =
    cell?.parentElement === row &&
    cell.nextElementSibling?.contains(span.element) &&
    span.element.closest('th') !== cell.nextElementSibling;
  const isSure = hasColonApart || /[:：#]$/.test(piece.text) || /^[:：]/.test(span.text) || Boolean(isCell);
  return { label: piece.text.replace(/\s*[:：]$/, ''), isSure };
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
  const { spans, pieces, starts } = spansOf(root);
  const centre = headline && starts.get(headline);
  const weightAt = (element: Element, place: number): number =>
    weigh(element) * (centre === undefined ? 0.85 : nearness(place - centre));

  const texts = spans.flatMap((span): Finding[] => {
    const { element, text: quote, run, first, last } = span;
    if (quote.length > LONGEST_TEXT || !/[\p{L}\p{N}]/u.test(quote)) return [];
    const { label, isSure } = labelOf(span, pieces) ?? {};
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
