import { upTo } from '../../collections.ts';
import { fold } from '../../text.ts';
import { readDate } from '../values/dates.ts';
import { type Credits, dateAmong, namesAmong } from './credits.ts';
import type { Page, Placed } from './setting.ts';

/** Who wrote a page, and when, as the short lines beside its headline tell it. */

/** In blocks. */
const REACH = { before: 2, after: 10 };
const LINE_WORDS = 16;
const AUTHOR = '[rel~=author], [itemprop~=author], .author, .author-name, [href*="/author/"]';
const BY = /^(?:(?:[Ww]ritten|[Pp]osted) by|[Bb]y|BY):? (\p{Lu}.*)/u;
/** What follows a name on its line: a separator, or a date with the words that lead to it. */
const AFTER_NAME =
  /[·•|/–—(]| - | (?:on|in|[Pp]ublished|[Uu]pdated)\b|(?:\b(?:Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)[a-z]*\.? )?\d/;
/** It ends with a full stop, and not that of an initial or "Jr." */
const SENTENCE = /\p{Ll}{3}[.!?]$|[。！？]$/u;
const REVISED = /updated|modified|revised|edited/i;

function linesByHeadline({ blocks, body }: Page): Placed[] {
  const worded = blocks.filter(({ size }) => size);
  const title = fold(body.element.ownerDocument.title);
  // A site's name may be a first-level heading too.
  const headlines = worded.filter(({ level }) => level === 1);
  const [titled] = headlines.filter(({ text }) => title.includes(fold(text))).sort((a, b) => b.size - a.size);
  const headline = worded.findIndex((block) => block === (titled ?? headlines[0]));
  if (headline < 0) return [];
  const after = worded.slice(headline + 1, headline + 1 + REACH.after);
  const opening = upTo(after, ({ level }, at) => level && after.slice(0, at).some(({ prose }) => prose));
  // On a list of stories, each has a byline of its own.
  const isOfCard = ({ card, path }: Placed): boolean =>
    Boolean(card?.headings) && worded.some((each) => each.path === path && each.card !== card);
  return [...opening, ...worded.slice(Math.max(headline - REACH.before, 0), headline)].filter(
    (line) => line.size <= LINE_WORDS && !SENTENCE.test(line.text) && !isOfCard(line),
  );
}

const marked = ({ leaves }: Placed, selector: string): Element[] => [
  ...new Set(leaves.flatMap((leaf) => leaf.parentElement?.closest(selector) ?? [])),
];

function authorIn(line: Placed): string | undefined {
  const texts = marked(line, AUTHOR).map(({ textContent }) =>
    line.text.includes(textContent.trim()) ? textContent : line.text,
  );
  const nameIn = (text = ''): string | undefined => text.split(AFTER_NAME)[0]?.replace(/[\s,]+$/, '');
  return namesAmong([nameIn(BY.exec(line.text)?.[1])]) ?? namesAmong(texts.map(nameIn));
}

function dateIn(line: Placed): string | undefined {
  const [time] = marked(line, 'time:not([itemprop=dateModified])');
  const [first = ''] = line.text.split(REVISED);
  if (!/\d/.test(first)) return undefined;
  // A date among other words may be that of anything.
  const isDateline =
    line.size <= 4 ||
    /published|posted|^by /i.test(first) ||
    /date|byline|meta|time/.test([...line.names.filter((name) => name !== '<time'), ...line.region.names].join());
  return (
    dateAmong([time?.getAttribute('datetime')]) ?? (isDateline && /\d{4}/.test(first) ? readDate(first, {}) : undefined)
  );
}

export function bylineOf(page: Page): Credits {
  const lines = linesByHeadline(page);
  return { author: lines.map(authorIn).find(Boolean), published: lines.map(dateIn).find(Boolean) };
}
