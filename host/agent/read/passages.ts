import { ADDRESSES_AGENTS } from '../../language/lexicon.ts';
import { stemsOf, wordsOf } from '../../language/words.ts';
import { withoutRefs } from '../view.ts';

/** A piece of a page that can answer a question by itself. Its text is the page's own. */
export interface Passage {
  text: string;
  /** The headings above it, outermost first. */
  headings: string[];
  stems: string[];
  /** Those of its headings, and of its table's header. */
  around: string[];
  /** What is left of it without its label, as a table's cell is. */
  value?: string;
  /** It is little but a link to another page. */
  teaser: boolean;
}

const LABEL_CHARS = 40;
const SENTENCE_CHARS = 240;

const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' });

/** With each two neighbours joined too, since "Hà Nội" is also written "Hanoi". */
export function searchStems(text: string): string[] {
  const words = wordsOf(text);
  return [...stemsOf(text), ...words.slice(1).flatMap((word, at) => stemsOf(`${words[at]?.plain}${word.plain}`))];
}

const linkShare = (line: string): number =>
  [...line.matchAll(/@\d+ ("(?:[^"\\]|\\.)*")/g)].reduce((sum, [, name = '']) => sum + name.length - 2, 0) /
  (withoutRefs(line).length || 1);

const isRegionLine = (line: string): boolean =>
  /^@\d+ (?:region|navigation|form|frame|main|group|list|table|search|complementary|dialog|tabpanel) "/.test(line);

/** Cuts an observation into sentences, rows and cells, each with the headings that it stands under. */
export function passagesOf(observed: string): Passage[] {
  const lines = observed
    .split('\n')
    .filter((line) => line.trim() && !isRegionLine(line) && !ADDRESSES_AGENTS.test(line));
  const passages: Passage[] = [];
  const stack: string[] = [];
  let header: string[] | undefined;
  const add = (text: string, line: string, more: { value?: string; above?: string } = {}): void => {
    const headings = stack.filter(Boolean);
    const around = searchStems([...headings, more.above ?? ''].join(' | '));
    passages.push({
      text,
      headings,
      stems: searchStems(text),
      around,
      value: more.value,
      teaser: linkShare(line) > 0.8,
    });
  };
  lines.forEach((line, at) => {
    const text = withoutRefs(line).trim();
    const [, marks, heading] = /^(#{1,6}) (.*)/.exec(text) ?? [];
    const cells = text.split(' | ');
    if (cells.length < 2) header = undefined;
    if (marks && heading) {
      stack.length = marks.length;
      stack[marks.length - 1] = heading;
    } else if (cells.length > 1 && linkShare(line) < 0.8) {
      const next = lines[at + 1]?.split(' | ').length ?? 0;
      const opensTable =
        !header &&
        next >= cells.length &&
        !/\d{2}/.test(cells.length > 2 ? (cells[0] ?? '') : text) &&
        (cells.length > 2 || !/\d/.test(text));
      const columns =
        header && header.length <= cells.length
          ? [...Array(cells.length - header.length).fill(''), ...header]
          : undefined;
      add(text, '', {
        above: cells.length > 2 ? undefined : header?.join(' | '),
        value: cells.length === 2 ? cells[1] : undefined,
      });
      if (columns && cells.length > 2)
        for (const [index, value] of cells.entries())
          if (index) add(`${cells[0]}, ${columns[index]}: ${value}`, '', { value, above: columns[0] });
      if (opensTable) header = cells;
    } else {
      const next = withoutRefs(lines[at + 1] ?? '#').trim();
      const isLabel =
        text.length < LABEL_CHARS &&
        !/\d|[.!?]$/.test(text) &&
        !line.includes('@') &&
        !/^#| \| /.test(next) &&
        next.length < SENTENCE_CHARS;
      if (isLabel && !/^[^:]+: \S/.test(text))
        add(`${text.replace(/:$/, '')}: ${next}`, lines[at + 1] ?? '', { value: next });
      const parts =
        text.length > SENTENCE_CHARS / 2 ? [...sentences.segment(text)].map(({ segment }) => segment.trim()) : [text];
      if (!isLabel || /: \S/.test(text))
        for (const part of parts)
          add(part, line, {
            above: parts.length > 1 ? parts[0] : undefined,
            value: /^[^:.]{1,40}: (.+)/.exec(part)?.[1],
          });
    }
  });
  return passages;
}
