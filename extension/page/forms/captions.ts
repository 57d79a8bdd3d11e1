import { UNIT } from '../../../shared/forms/date-masks.ts';
import type { Setting } from '../../../shared/forms/frame-forms.ts';
import { clip, tidy } from '../../../shared/text.ts';
import { ariaName, labelsOf, labelText } from '../observe/names.ts';
import { type FieldSpot, inOneRow, REACH, type Spot, type TextSpot } from './spots.ts';

/** Finds the words that a person would take for a field's label, though no markup ties them to it. */

const CAPTION_CHARS = 120;
const GROUP_FIELDS = 8;
/** The furthest that a label stands from its field, in pixels. */
const FURTHEST = { before: 400, above: 48, below: 16, after: 40 };
/** Where text stands, from the likeliest place for a label. */
const SIDES = ['over', 'before', 'above', 'earlier', 'after', 'below'] as const;
type Side = (typeof SIDES)[number];

const BADGE = /^\P{L}*(?:required|optional|必須|任意|必填|选填|選填|필수|선택)\P{L}*$/iu;

/** The part of a value that a page prints before its field. */
const PRINTED = /^(?:\+\d{1,3}|[@＠])$/;

const leadsTo = (text: Spot, field: Spot, fields: Spot[]): boolean =>
  text.at < field.at && !fields.some(({ at }) => at > text.at && at < field.at);
const hasWords = (text: string): boolean => /[\p{L}〒]/u.test(text) && !BADGE.test(text);
const isChoice = ({ control }: FieldSpot): boolean => control === 'checkbox' || control === 'radio';
const isLabelled = ({ piece: { element }, control }: FieldSpot): boolean =>
  control !== 'frame' && Boolean(ariaName(element) || labelsOf(element).some((label) => tidy(labelText(label))));

function sideOf(text: DOMRect, field: DOMRect): { side: Side; gap: number } | undefined {
  const inOneColumn = Math.min(text.right, field.right) > Math.max(text.left, field.left);
  const gaps = inOneRow(text, field)
    ? { before: field.left - text.right, after: text.left - field.right }
    : { above: field.top - text.bottom, below: text.top - field.bottom };
  if (inOneColumn && Object.values(gaps).every((gap) => gap < -2)) return { side: 'over', gap: 0 };
  if (!inOneColumn && 'above' in gaps) return undefined;
  const [side, gap] = Object.entries(gaps).sort(([, a], [, b]) => b - a)[0] as [keyof typeof FURTHEST, number];
  return gap <= FURTHEST[side] ? { side, gap } : undefined;
}

/** How many other fields share the smallest element that holds both. A label and its field are seldom parted. */
function strangersAround(field: Spot, text: Spot, counts: Map<Element, number>): number {
  const holder = field.lineage.find((element) => text.lineage.includes(element));
  return (holder ? (counts.get(holder) ?? 1) : Infinity) - 1;
}

interface Near {
  text: TextSpot;
  side: Side;
  gap: number;
  strangers: number;
}

function textsNear(field: FieldSpot, fields: FieldSpot[], texts: TextSpot[], counts: Map<Element, number>): Near[] {
  const near = texts.flatMap((text): Near[] => {
    if (Math.abs(text.at - field.at) > REACH || text.text.length > CAPTION_CHARS || !hasWords(text.text)) return [];
    const strangers = strangersAround(field, text, counts);
    // A label that is indented or set far to one side is still the last thing before its field.
    const leadsUp =
      leadsTo(text, field, fields) &&
      !text.heading &&
      !texts.some(({ at, text: words }) => at > text.at && at < field.at && hasWords(words)) &&
      field.box.top - text.box.bottom <= FURTHEST.above;
    const place = sideOf(text.box, field.box) ?? (leadsUp && { side: 'earlier' as const, gap: 0 });
    if (!place) return [];
    const isNearer = (other: FieldSpot): boolean => {
      const theirs = sideOf(text.box, other.box);
      return theirs?.side === 'over' || (theirs?.side === place.side && theirs.gap < place.gap - 2);
    };
    // Words in another field's own wrapper are that field's.
    const holder = text.lineage.find((element) => counts.has(element));
    const isOthers = holder && !field.lineage.includes(holder);
    return isOthers || fields.some((other) => other !== field && isNearer(other))
      ? []
      : [{ text, ...place, strangers }];
  });
  const rank = ({ side }: Near): number => (isChoice(field) && side === 'after' ? -1 : SIDES.indexOf(side));
  return near.sort((a, b) => a.strangers - b.strangers || rank(a) - rank(b) || a.gap - b.gap);
}

/** How much a text stands out: advice is set smaller or lighter than its label. */
function fontOf({ lineage: [element] }: TextSpot): number {
  const style = element && getComputedStyle(element);
  return style ? Number.parseFloat(style.fontSize) * Number(style.fontWeight) + (element.closest('label') ? 1 : 0) : 0;
}

/** In a field's own wrapper the label comes first, and advice may stand between them. Gives that label, if `nearest` is such advice. */
function openingBefore(
  nearest: TextSpot,
  field: FieldSpot,
  texts: TextSpot[],
  counts: Map<Element, number>,
): TextSpot | undefined {
  const wrapper = field.lineage.findLast((element) => counts.get(element) === 1 && !element.matches('body, html'));
  if (!wrapper || isChoice(field) || nearest.text.length <= 2) return undefined;
  const [opening, advice, third] = texts.filter(
    (text) => text.at < field.at && !text.heading && text.lineage.includes(wrapper) && hasWords(text.text),
  );
  return opening && advice === nearest && !third && fontOf(nearest) < fontOf(opening) ? opening : undefined;
}

function described({ piece: { element, name } }: FieldSpot): string[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const notes = (element.getAttribute('aria-describedby') ?? '')
    .split(/\s+/)
    .flatMap((id) => root.getElementById(id) ?? []);
  const shown = notes.filter((note) => note.checkVisibility()).map(labelText);
  // A visible label that ARIA overrides still says what the field is.
  return [...labelsOf(element).map(labelText), element.getAttribute('title'), ...shown]
    .map(tidy)
    .filter((text) => text && !text.startsWith(name));
}

function isPictured({ lineage, box }: FieldSpot, counts: Map<Element, number>): boolean {
  const wrapper = lineage.findLast((element) => counts.get(element) === 1 && !element.matches('form, body, html'));
  return [...(wrapper?.querySelectorAll('img, canvas, svg') ?? [])].some((picture) => {
    const { width, height, top } = picture.getBoundingClientRect();
    return height >= 20 && width >= 2 * height && width <= 320 && Math.abs(top - box.top) <= 100;
  });
}

export function captionsOf(fields: FieldSpot[], texts: TextSpot[]): Map<FieldSpot, Setting> {
  const counts = new Map<Element, number>();
  for (const element of fields.flatMap((field) => field.lineage)) counts.set(element, (counts.get(element) ?? 0) + 1);
  const near = new Map(fields.map((field) => [field, textsNear(field, fields, texts, counts)]));
  const labels = new Map<FieldSpot, TextSpot>();
  const taken = new Set<TextSpot>();
  // Words between two fields belong to the one that they lead up to, so those are given out first.
  for (const leading of [true, false])
    for (const field of fields.filter((each) => !labels.has(each) && !isLabelled(each))) {
      // A heading, or words outside the form, name the whole form, unless the field has nothing else to go by.
      const takesHeading = !field.piece.element.hasAttribute('placeholder');
      const form = field.lineage.find((element) => element.matches('form'));
      const isTitle = (text: TextSpot): boolean => text.heading || Boolean(form && !text.lineage.includes(form));
      const free = near.get(field)?.filter(({ text }) => !taken.has(text) && !UNIT.test(text.text)) ?? [];
      const best =
        free.find(({ text, side }) => !isTitle(text) && side !== 'below') ??
        free.find(({ text }) => !isTitle(text) || (takesHeading && leadsTo(text, field, fields)));
      if (!best || (leading && !isChoice(field) && /after|below/.test(best.side) && best.strangers)) continue;
      const opening = fields.length > 1 ? openingBefore(best.text, field, texts, counts) : undefined;
      const label = opening && !taken.has(opening) ? opening : best.text;
      labels.set(field, label);
      taken.add(label);
    }

  /** The words that open the smallest row or box of fields that it is in, unless they are one field's own. */
  const groupOf = (field: FieldSpot): string | undefined => {
    for (const holder of field.lineage.filter((element) => (counts.get(element) ?? 0) <= GROUP_FIELDS)) {
      if (holder.matches('form, body')) break;
      if (holder.matches('[role=group], [role=radiogroup], fieldset') && ariaName(holder)) return ariaName(holder);
      const inside = fields.filter((each) => each.lineage.includes(holder));
      const sharesLabel = inside.some((each) => !labels.has(each) && !isLabelled(each));
      const isTerm = (text: TextSpot): boolean =>
        holder.matches('dd') && text.lineage.includes(holder.previousElementSibling as Element);
      const opening = texts
        .filter((text) => isTerm(text) || (text.at < (inside[0]?.at ?? 0) && text.lineage.includes(holder)))
        .filter((text) => hasWords(text.text) && text.text.length <= CAPTION_CHARS)
        .filter((text) => !taken.has(text) || (sharesLabel && text !== labels.get(field)));
      if (opening.length) return opening.map(({ text }) => text).join(' ');
    }
    return undefined;
  };

  const prefixes = texts.filter(({ text }) => PRINTED.test(text));
  return new Map(
    fields.map((field) => {
      const trailing = near
        .get(field)
        ?.filter(({ text, side, strangers }) => !taken.has(text) && !text.heading && (side === 'after' || !strangers))
        .map(({ text }) => text.text);
      const printed = prefixes
        .filter((text) => leadsTo(text, field, fields) && inOneRow(text.box, field.box))
        .map(({ text }) => text);
      const hint = [...new Set([...printed, ...(trailing ?? []), ...described(field)])].join(' ');
      const group = groupOf(field);
      const setting: Setting = {
        label: labels.get(field)?.text,
        hint: clip(hint, CAPTION_CHARS) || undefined,
        group: group && clip(group, CAPTION_CHARS),
        pictured: isPictured(field, counts) || undefined,
        section: field.section || undefined,
        lang: field.lineage.find((element) => element.hasAttribute('lang'))?.getAttribute('lang') || undefined,
      };
      return [field, setting];
    }),
  );
}
