import Defuddle from 'defuddle';
import { wordSet } from '../collections.ts';
import { clip, tidy } from '../text.ts';
import { type Credits, declaredCredits } from './content/credits.ts';
import { printable } from './marks.ts';

export interface Metadata extends Credits {
  title?: string;
}

export interface Article extends Metadata {
  /** The document's own elements that belong to the article, outermost first. */
  kept: Set<Element>;
}

const PLACE = 'data-place';
const METADATA_CHARS = 300;

const brief = (text = ''): string | undefined => clip(tidy(printable(text)), METADATA_CHARS) || undefined;

/**
 * Asks Defuddle which elements to keep. Its own HTML is not used, since that has no controls, and may hold text
 * that the page does not show. `parse`, unlike `parseAsync`, never fetches.
 */
export function findArticle(document: Document): Article {
  const elements = [document.body, ...document.body.querySelectorAll('*')];
  for (const [place, element] of elements.entries()) element.setAttribute(PLACE, String(place));
  const options = { url: 'about:blank', useAsync: false, standardize: false, removeHiddenElements: false };
  const found = new Defuddle(document, options).parse();
  for (const element of elements) element.removeAttribute(PLACE);
  // A site's own extractor writes new markup, which says nothing of the elements here.
  const places = found.extractorType ? [] : [...found.content.matchAll(/ data-place="(\d+)"/g)];
  // Defuddle's own author and date may be any link or date near the headline.
  const { author, published } = declaredCredits(document, found.schemaOrgData);
  return {
    kept: new Set(places.flatMap(([, place]) => elements[Number(place)] ?? [])),
    title: brief(found.title),
    author: brief(author),
    published,
  };
}

/** What a document's head says about it. */
export function headMetadata(document: Document): Metadata {
  const bare = document.cloneNode() as Document;
  const html = bare.appendChild(bare.createElement('html'));
  html.append(bare.importNode(document.head, true), bare.createElement('body'));
  const { kept: _kept, ...metadata } = findArticle(bare);
  return metadata;
}

const FURNITURE = wordSet('header nav aside footer');

/** In place of `findArticle`, at almost no cost: all but the page's furniture. */
export function guessArticle(document: Document): Article {
  const kept = new Set<Element>([document.body]);
  for (const element of document.body.querySelectorAll('*'))
    if (kept.has(element.parentElement as Element) && !FURNITURE.has(element.localName)) kept.add(element);
  return { kept, title: brief(document.querySelector('meta[property="og:title"]')?.getAttribute('content') ?? '') };
}
