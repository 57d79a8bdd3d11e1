import { shareOf } from '../../collections.ts';
import { lettersOf } from '../fields/words.ts';
import type { Locale } from '../values/locale.ts';
import type { Column } from './columns.ts';
import type { ListField } from './list.ts';
import { wordsOf } from './naming.ts';
import { mostly, type Roles, rolesOf } from './roles.ts';
import { readCells } from './typed.ts';

/** How sure each kind of agreement between a field and a column makes us. */
const SCORES = {
  sameLabel: 0.98,
  labelMeansIt: 0.88,
  role: 0.8,
  markup: 0.78,
  /** `128 points` for `points`. */
  unit: 0.76,
  /** Every value is one of the field's `enum`, or is an e-mail address. */
  telltaleType: 0.74,
  partOfLabel: 0.68,
  described: 0.62,
  /** The list's main column, for a field such as `film` or `product_name`. */
  subject: 0.5,
  typeAlone: 0.2,
};
/** From here a match needs no model. */
export const SURE = 0.6;
/** From here it stands when there is no model to ask. */
export const LIKELY = 0.45;

/** Words that name the same thing. The first stands for the rest. */
const SYNONYMS = [
  'title name headline heading subject titel titre título titolo nom nombre nome название tên 名称 名前',
  'price cost preis prix precio preço prezzo prijs цена giá 价格 価格',
  'url link href website',
  'image img photo picture thumbnail thumb poster cover logo avatar',
  'summary description desc snippet excerpt teaser abstract blurb beschreibung descripción',
  'date published posted created datum fecha дата ngày 日期 日付',
  'author byline by writer user username autor auteur автор',
  'rating stars score bewertung',
  'quantity qty menge anzahl cantidad quantité',
  'category section kategorie catégorie categoría',
  'company employer organization organisation firma',
  'location place city ort stadt ville ciudad',
  'availability available stock',
  'brand vendor manufacturer marke marque marca',
  'phone tel telephone telefon',
  'email mail',
  'id no nr number',
  'comment reply replie',
  'salary pay compensation',
  'text body content message',
].flatMap((line) => line.split(' ').map((word): [string, string] => [word, line.split(' ')[0] ?? word]));
const MEANINGS = new Map(SYNONYMS);
const FILLER = /^(?:the|a|an|of|in|is|has|at|for|count|num|value|e)$/;

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/(?<=\p{L}{2}[^s])s$/u, '');
const plainWords = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !FILLER.test(word))
    .map(singular);
export const meaningsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !FILLER.test(word))
    .map((word) => MEANINGS.get(word) ?? MEANINGS.get(singular(word)) ?? singular(word));

function kindFor(field: ListField): Column['place']['kind'] {
  const meanings = meaningsOf(field.name);
  if (field.type !== 'string' && field.type !== 'array') return 'text';
  if (meanings.includes('image')) return 'image';
  return meanings.includes('url') || /^ur[il]/.test(field.format ?? '') ? 'link' : 'text';
}

function roleFor(field: ListField, meanings: string[]): keyof Roles | undefined {
  const kind = kindFor(field);
  if (kind !== 'text')
    return kind === 'image'
      ? 'image'
      : meanings.every((word) => /^(?:url|product|item|page|detail|article|job|post)$/.test(word))
        ? 'url'
        : undefined;
  const name = meanings
    .filter((word) => !/^(?:product|item|article|job|post|current|short|publish|publication)$/.test(word))
    .join(' ');
  return name === 'currency' ? 'price' : (['title', 'summary', 'price', 'date'] as const).find((role) => role === name);
}

function nameScore(field: ListField, column: Column, roles: Roles): number {
  const meanings = meaningsOf(field.name);
  const isAddress = column.place.kind !== 'text';
  const wanted = isAddress && meanings.length > 1 ? meanings.filter((word) => word !== 'url') : meanings;
  const label = meaningsOf(column.label ?? '');
  const covers = (words: string[], among: string[]): boolean =>
    words.length > 0 && words.every((word) => among.includes(word));

  if (
    column.label &&
    (lettersOf(column.label) === lettersOf(field.name) ||
      (label.length > 0 &&
        !/\d/.test(column.label) &&
        plainWords(column.label).join() === plainWords(field.name).join()))
  )
    return SCORES.sameLabel;
  // `2023` and `2024` are different columns, though their words agree.
  const [ownNumber, labelNumber] = [field.name, column.label ?? ''].map((text) => text.match(/\d+/g)?.join());
  if (ownNumber && labelNumber && ownNumber !== labelNumber) return 0;
  if (covers(wanted, label) && covers(label, wanted)) return SCORES.labelMeansIt;
  const role = roleFor(field, meanings);
  if (role && roles[role] === column && (!column.label || role !== 'summary')) return SCORES.role;
  const markup = meaningsOf(column.words.join(' '));
  if (covers(wanted, markup)) return SCORES.markup - 0.015 * Math.min(markup.indexOf(wanted[0] ?? ''), 6);
  if (
    !isAddress &&
    mostly(column, (text) => text.length < 30 && /\d|^by /i.test(text) && covers(wanted, meaningsOf(text)))
  )
    return SCORES.unit;
  if (
    field.enum ||
    field.format === 'email' ||
    (field.type === 'boolean' && !mostly(column, (text) => text.length < 6))
  )
    return SCORES.telltaleType;
  if (covers(wanted, label) || covers(label, wanted)) return SCORES.partOfLabel;
  if (covers(label, meaningsOf(field.description ?? ''))) return SCORES.described;
  if (wanted.length > 1 && wanted.some((word) => word !== 'title' && markup.includes(word))) return SCORES.subject;
  const namesSubject =
    meanings.includes('title') ||
    meanings.includes('text') ||
    /^(?:product|item|film|movie|book|job|event|quote|article)$/.test(meanings.join());
  return namesSubject && roles.title === column && field.type === 'string' ? SCORES.subject : SCORES.typeAlone;
}

const fitsType = (field: ListField, { cells }: Column, locale: Locale): boolean =>
  shareOf(cells.slice(0, 20), (cell) => readCells([cell], field, locale)) >= 0.5;

export interface Match {
  column: Column;
  score: number;
}

function rank(field: ListField, columns: Column[], roles: Roles, locale: Locale): Match[] {
  const kind = kindFor(field);
  const wantsOld = /\b(?:old|original|was|list|regular|previous)\b/.test(wordsOf(field.name).join(' '));
  const matches = columns.flatMap((column): Match[] => {
    const spellsAddress = kind === 'link' && column.label && mostly(column, (text) => /^https?:\/\/\S+$/.test(text));
    if (
      (column.place.kind !== kind && !spellsAddress) ||
      (field.type !== 'array' && column.gathers) ||
      !fitsType(field, column, locale)
    )
      return [];
    const named = wantsOld && column.isStruck ? SCORES.role : nameScore(field, column, roles);
    const isPiece = field.type === 'array' && column.place.index !== undefined;
    const isFixedText = !column.label && column.distinct * column.cells.length === 1 && column.cells.length > 2;
    const doubts = [
      column.isStruck && !wantsOld ? 0.5 : 1,
      isPiece ? 0.8 : 1,
      isFixedText ? 0.9 : 1,
      0.95 + 0.05 * column.filled,
    ];
    return [{ column, score: doubts.reduce((score, factor) => score * factor, named) }];
  });
  return matches.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

/** For each field, the columns that could be it, the best first. A column that is surely another field's is left out. */
export function matchColumns(fields: ListField[], columns: Column[], locale: Locale): Map<ListField, Match[]> {
  const roles = rolesOf(columns, locale);
  const ranked = new Map(fields.map((field) => [field, rank(field, columns, roles, locale)]));
  const bestFirst = [...fields].sort((a, b) => (ranked.get(b)?.[0]?.score ?? 0) - (ranked.get(a)?.[0]?.score ?? 0));
  const isCurrency = ({ name }: ListField): boolean => /currency/i.test(name);
  const taken = new Set<Column>();
  for (const field of bestFirst.filter((each) => !isCurrency(each))) {
    const free = ranked.get(field)?.filter(({ column }) => !taken.has(column)) ?? [];
    ranked.set(field, free);
    if (free[0] && free[0].score >= LIKELY) taken.add(free[0].column);
  }
  return ranked;
}
