import { hash } from 'node:crypto';
import { fail } from '../../../shared/failure.ts';
import type { PageSection } from '../../../shared/page-map.ts';
import { absolute, imageAddress } from '../../../shared/reading/addresses.ts';
import { isElement } from '../../../shared/reading/dom.ts';
import { partOf } from '../../../shared/reading/parts.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';
import { hidesItself, isSeen, seenText } from '../../../shared/reading/snapshot.ts';
import { writeContent } from '../../../shared/reading/write.ts';
import { REF } from '../../../shared/tools/spec.ts';
import type { Snapshot } from '../snapshot.ts';
import { findSection, type Section, sectionAt } from './find-section.ts';

export interface SectionRequest {
  /** A ref must be the one that the snapshot was taken with. */
  section: string;
  cursor?: string;
  maxChars?: number;
  maxTokens?: number;
}

/** A part is cut at a heading only if that leaves it this share of its budget. */
const LEAST_SHARE = 0.3;

const COLLAPSED = 'details:not([open]) > summary, [aria-expanded=false]:not([aria-haspopup], [role=combobox])';

function collapsedNote({ nodes }: Section): string | undefined {
  const opener = nodes
    .filter(isElement)
    .flatMap((each) => (each.matches(COLLAPSED) ? [each] : [...each.querySelectorAll(COLLAPSED)]))
    .find((each) => isSeen(each) && seenText(each));
  return opener && `Collapsed content is left out. Click css=${selectorOf(opener)} to open it, and read again.`;
}

/** It uses up the snapshot. */
function markdownOf({ nodes }: Section, { document, url }: Snapshot): string {
  const [first] = nodes;
  // Rows and items mean little outside their table or list.
  const isRows = nodes.every((node) => isElement(node) && node.matches('tr, tbody'));
  const isItems = nodes.every((node) => isElement(node) && node.matches('li'));
  const holder = document.createElement(isRows ? 'table' : isItems ? (first?.parentElement?.localName ?? 'ul') : 'div');
  if (first !== document.body && first !== document.documentElement) {
    for (const node of nodes) holder.append(node);
    document.body.replaceChildren(holder);
  }
  for (const element of document.body.querySelectorAll('*')) {
    if (hidesItself(element)) element.remove();
    else if (element.localName === 'a') element.setAttribute('href', absolute(element.getAttribute('href'), url) ?? '');
    else if (element.localName === 'img') element.setAttribute('src', imageAddress(element, url) ?? '');
  }
  return writeContent(document.body, 'markdown', '');
}

/** Where to end a part that must end by `limit`: before the last heading of the highest rank, outside code. */
function sectionBoundary(content: string, start: number, limit: number): number {
  const marks = [...content.matchAll(/^(`{3,})[^`\n]*\n[\s\S]*?^\1$|^(#{1,6}) /gm)];
  const headings = marks.flatMap(({ 2: hashes, index }) =>
    hashes && index > start + LEAST_SHARE * (limit - start) && index <= limit ? [{ rank: hashes.length, index }] : [],
  );
  return headings.sort((a, b) => a.rank - b.rank || b.index - a.index)[0]?.index ?? limit;
}

/** One region of a page as Markdown, or the part of it that fits. */
export function readSection(snapshot: Snapshot, { section, cursor, maxChars, maxTokens }: SectionRequest): PageSection {
  const { tab, url, title, document, root } = snapshot;
  const given = section.trim();
  const found = REF.test(given) ? sectionAt(root, given) : findSection(document, given);
  const note = collapsedNote(found);
  const content = markdownOf(found, snapshot);
  // A cursor holds as long as the text before it is unchanged.
  const cursorAt = (char: number): string => `s${char}-${hash('sha256', content.slice(0, char)).slice(0, 6)}`;
  const start = cursor ? Number(/^s(\d+)-/.exec(cursor.trim())?.[1] ?? 0) : 0;
  if (cursor && cursor.trim() !== cursorAt(start))
    fail('bad_cursor', 'That cursor is not from this region, or the region has changed.', 'Read again without it.');
  const whole = { content, marks: [], isHtml: false };
  const { next } = partOf(whole, { start: { char: start, mark: 0 }, maxChars: maxChars ?? content.length, maxTokens });
  const end = next ? sectionBoundary(content, start, next.char) : content.length;
  const { name, selector } = found;
  return {
    tab,
    url,
    title,
    name,
    selector,
    content: content.slice(start, end),
    totalChars: content.length,
    cursor: next && cursorAt(end),
    note,
  };
}
