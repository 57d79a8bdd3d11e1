import { wordSet } from '../../collections.ts';
import { tidy } from '../../text.ts';
import { printable } from '../marks.ts';

/** Who wrote a page, and when, as its head declares it. None is better than a wrong one. */

export interface Credits {
  author?: string;
  published?: string;
}

const AUTHOR_TAGS =
  'citation_author author dc.creator dcterms.creator byl sailthru.author parsely-author article:author og:article:author';
const DATE_TAGS =
  'article:published_time og:article:published_time article:published datepublished citation_publication_date ' +
  'citation_date dc.date.issued dcterms.issued dc.date publishdate pubdate parsely-pub-date sailthru.date';
/** Their authors and dates are not the page's. */
const ASIDES = wordSet('Review Comment Answer ImageObject WebSite');
const MOST = { names: 10, nameWords: 8, dateChars: 40 };

type Data = Record<string, unknown>;

const objectsIn = (value: unknown): Data[] =>
  [value].flat(2).filter((each) => each && typeof each === 'object') as Data[];

/** The things that structured data is about, without those that they merely mention. */
const subjectsOf = (data: unknown): Data[] =>
  objectsIn(data).flatMap((each) => [each, ...subjectsOf(each['@graph']), ...subjectsOf(each.mainEntity)]);

const textOf = (value: unknown): string => (typeof value === 'string' ? tidy(printable(value)) : '');

/** Joins the values that could be names: not addresses, placeholders or sentences. */
export function namesAmong(values: unknown[]): string | undefined {
  const isName = (name: string): boolean =>
    /\p{L}/u.test(name) &&
    !/[{}<>]|:\/\/|^www\.|^(?:by|authors?):?$/i.test(name) &&
    name.split(/,| and /).every((one) => one.split(' ').length <= MOST.nameWords);
  const names = values.map((value) => textOf(value).replace(/^(?:(?:written|posted) )?by:? /i, '')).filter(isName);
  return (
    [...new Set(names)].slice(0, MOST.names).join(names.some((name) => name.includes(',')) ? '; ' : ', ') || undefined
  );
}

export const dateAmong = (values: unknown[]): string | undefined =>
  values.map(textOf).find((text) => text.length <= MOST.dateChars && /(?:1[5-9]|20)\d\d/.test(text));

/** `data` is the page's JSON-LD, parsed. */
export function declaredCredits(document: Document, data: unknown): Credits {
  const metas = [...document.querySelectorAll('meta')];
  const contentsOf = (tag: string): unknown[] =>
    metas
      .filter((meta) => ['name', 'property', 'itemprop'].some((key) => meta.getAttribute(key)?.toLowerCase() === tag))
      .map((meta) => meta.getAttribute('content'));
  const subjects = subjectsOf(data);
  const own = subjects.filter((each) => !ASIDES.has(String(each['@type'])) || each === subjects[0]);
  const nameOf = (author: unknown): unknown => {
    const [{ name = author, '@id': id } = {}] = objectsIn(author);
    return subjects.find((each) => id && each['@id'] === id && each.name)?.name ?? name;
  };
  const authors = [...own.map(({ author }) => [author].flat().map(nameOf)), ...AUTHOR_TAGS.split(' ').map(contentsOf)];
  return {
    author: authors.map(namesAmong).find(Boolean),
    published: dateAmong([
      ...own.map(({ datePublished }) => datePublished),
      ...DATE_TAGS.split(' ').flatMap(contentsOf),
    ]),
  };
}
