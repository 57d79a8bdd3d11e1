import { share, wordsIn } from './outline.ts';

/** What a page says of itself, in its meta tags and structured data. */

const KINDS = [
  /Article|BlogPosting|^article/m,
  /Product|^product/m,
  /Discussion|QAPage/,
  /ItemList|CollectionPage/,
  /FAQPage/,
  /Service|LocalBusiness/,
];
/** `copyHead` renames the keys of whole texts to "unseen". */
const TEXTS = /"(?:description|unseen)"\s*:\s*"[^"\\]*(?:\\.[^"\\]*)*/g;
const ESCAPES = /\\[nrt]|<[^<>]*>|&#?\w+;/g;

const dataOf = (document: Document): string =>
  [...document.querySelectorAll('script[type="application/ld+json"]')].map((script) => script.textContent).join();

export const triplesOf = (words: string[]): string[] =>
  words.slice(2).map((word, at) => `${words[at]} ${words[at + 1]} ${word}`);

export function declaredKinds(document: Document): number[] {
  const types = dataOf(document).match(/"@type"\s*:[^,}]{1,60}/g) ?? [];
  const said = [document.querySelector('meta[property="og:type"]')?.getAttribute('content'), ...types].join('\n');
  return KINDS.map((kind) => Number(kind.test(said)));
}

/** For each block's phrases, the share that the page's description of itself has too. */
export function declaredShares(document: Document, phrases: string[][]): number[] {
  const metas = document.querySelectorAll('meta[name$=description], meta[property$=description]');
  const texts = [...metas].map((meta) => meta.getAttribute('content')).concat(dataOf(document).match(TEXTS) ?? []);
  const known = new Set(triplesOf(wordsIn(texts.join(' ').replace(ESCAPES, ' '))));
  return phrases.map((own) => share(own.filter((phrase) => known.has(phrase)).length, own.length));
}
