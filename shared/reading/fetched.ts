import { parseHTML } from 'linkedom';
import { clip, tidy } from '../text.ts';
import { absolute } from './addresses.ts';
import { findArticle, guessArticle, type Metadata } from './article.ts';
import { copyHead } from './copying.ts';
import { mainContent } from './main-content.ts';
import { printable } from './marks.ts';
import { copyMarkup } from './markup-copy.ts';
import { articleTitle } from './title.ts';
import { writeContent } from './write.ts';

export interface Reading extends Metadata {
  title: string;
  content: string;
}

const TITLE_CHARS = 300;

/** A copy of a parsed page like the one that the reader makes of a live page. */
function readableCopy(document: Document, url: string): Document {
  const { document: copy } = parseHTML('<!doctype html><html><head></head><body></body></html>');
  const base = absolute(document.querySelector('base[href]')?.getAttribute('href'), url) ?? url;
  copyHead(document, copy);
  copyMarkup(document, copy.body, { base });
  return copy;
}

/** The main content of fetched HTML or of a snapshot, with no browser. The document is left as it is. */
export function readDocument(
  document: Document,
  url: string,
  format: 'markdown' | 'text' = 'markdown',
  find = findArticle,
): Reading {
  const copy = readableCopy(document, url);
  const { root, author, published, title: stated } = mainContent(copy, { keepControls: false, find });
  const title = articleTitle(root, clip(tidy(printable(copy.title)), TITLE_CHARS), stated);
  return { title, author, published, content: writeContent(root, format, title) };
}

/** The same in half the time, for many pages at once. It keeps a little more clutter, and reads no declared credits. */
export const skimDocument = (document: Document, url: string): Reading =>
  readDocument(document, url, 'markdown', guessArticle);
