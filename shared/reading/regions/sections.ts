import { clip, countWords } from '../../text.ts';
import { ANY_HEADING, isElement } from '../dom.ts';
import { measure } from '../records/measure.ts';
import { isSeen, seenText } from '../snapshot.ts';

const SENTENCE_CHARS = 160;

export const rankOf = (heading: Element): number =>
  Number(/^h(\d)$/.exec(heading.localName)?.[1] ?? heading.getAttribute('aria-level') ?? 2);

export const headingsIn = (root: Element): Element[] =>
  [...root.querySelectorAll(ANY_HEADING)].filter((heading) => measure(heading).chars && isSeen(heading));

/** Without the sign that links to it. */
export const headingText = (heading: Element): string =>
  seenText(heading).replace(/^# ?| ?(?:¶|🔗|\[edit\]| #)$/gu, '');

/** A heading, and what follows it up to the next heading of its rank or a higher one. */
export function sectionOf(heading: Element): Node[] {
  const ends = (node: Node): boolean =>
    isElement(node) &&
    (node.matches('footer') ||
      [...(node.matches(ANY_HEADING) ? [node] : []), ...headingsIn(node)].some(
        (each) => isSeen(each) && rankOf(each) <= rankOf(heading),
      ));
  // A heading often has a wrapper of its own, with a link to edit it or a line beneath.
  let start = heading;
  const isWrapper = (parent: Element): boolean =>
    parent.localName !== 'body' &&
    headingsIn(parent).length === 1 &&
    (parent.matches('header, hgroup') ||
      (measure(parent).chars <= measure(heading).chars + 12 && !parent.matches('section, article, li, :has(p)')));
  while (start.parentElement && isWrapper(start.parentElement)) start = start.parentElement;
  const nodes: Node[] = [start];
  for (let next = start.nextSibling; next && !ends(next); next = next.nextSibling) nodes.push(next);
  return nodes;
}

/** The first sentences of the paragraphs among some nodes. */
export function openingSentences(nodes: Node[], most: number): string[] {
  const elements = nodes.filter(isElement);
  const paragraphs = elements.flatMap((each) => (each.matches('p') ? [each] : [...each.querySelectorAll('p')]));
  const sentences: string[] = [];
  for (const paragraph of paragraphs) {
    if (sentences.length === most) break;
    if (!isSeen(paragraph) || measure(paragraph).linkChars > measure(paragraph).chars / 2) continue;
    const text = seenText(paragraph);
    const sentence = /^.{25,}?(?:[.!?](?= \p{Lu})|[。！？])/u.exec(text.slice(0, 2 * SENTENCE_CHARS))?.[0] ?? text;
    if (sentence.length >= 20 && (/[.!?:。！？]$/.test(sentence) || countWords(sentence) >= 12))
      sentences.push(clip(sentence, SENTENCE_CHARS));
  }
  return sentences;
}
