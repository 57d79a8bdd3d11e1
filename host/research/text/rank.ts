import { remembering, sumOf } from '../../../shared/collections.ts';
import { likeness } from '../../language/words.ts';
import { adjoin, type Chunk, type Piece, type ShelvedPage, spanOf, tokensOf } from './chunks.ts';
import { type Measure, measureOf } from './measures.ts';
import { namesOf, stemsIn, termsOf } from './terms.ts';

/** A few sentences or lines that stand together in a page. */
export interface Passage {
  chunk: Chunk;
  pieces: Piece[];
  quote: string;
  score: number;
  /** The share of the question that it and its surroundings speak of, from 0 to 1. */
  coverage: number;
}

/** What a word of the question counts for, by where it is found. In the passage itself it counts for 1. */
const PLACES = { heading: 0.9, title: 0.8, before: 0.7, subject: 0.8, chunk: 0.5, page: 0.3 };
/** Added to the score, whose main part is at most 1. */
const BONUS = { firstPiece: 0.1, pairs: 0.1, kind: 0.2, links: -0.15, asks: -0.1, scrap: -0.1, echo: -0.4 };
const PASSAGE_TOKENS = { scrap: 12, least: 60, most: 130 };
const KIN = { letters: 5, ending: 3, likeness: 0.7 };
const REFERS_BACK = /^(?:He|She|They|It|His|Her|Their|Its|This|These|That|Those|Both)\b/;
/** A passage says nothing new if this share of its words is the question's or the title's. */
const ECHO = 0.75;
/** The most coverage of a passage that lacks the kind of value asked for. */
const VALUELESS = 0.6;
/** A name in this many of a page's chunks is part of its subject. */
const SUBJECT_CHUNKS = 3;
const NAME_WEIGHT = 2;

/** How well each term is matched, from 0 to 1. */
type Match = number[];

const best = (one: Match, other: Match, weight = 1): Match =>
  one.map((had, at) => Math.max(had, weight * (other[at] ?? 0)));

/** As "efficient" and "efficiency" are, which no stemming joins. */
function areKin(one: string, other: string): boolean {
  const shared = Math.max(KIN.letters, Math.max(one.length, other.length) - KIN.ending);
  return one.length >= shared && /^\p{L}+$/u.test(one) && other.startsWith(one.slice(0, shared));
}

function matcher(terms: string[], measure?: Measure): (stems: string[]) => Match {
  const matchOf = remembering((stem: string): Match | undefined => {
    const match = terms.map((term) => {
      const isKin = areKin(term, stem) || (measure?.stems.has(term) && measure.stems.has(stem));
      return Math.max(likeness(term, stem), isKin ? KIN.likeness : 0);
    });
    return match.some(Boolean) ? match : undefined;
  });
  const none = terms.map(() => 0);
  return (stems) =>
    stems.reduce((sum, stem) => {
      const match = matchOf(stem);
      return match ? best(sum, match) : sum;
    }, none);
}

const shareOf = (match: Match, weights: number[]): number =>
  weights.reduce((sum, weight, at) => sum + weight * (match[at] ?? 0), 0) / (weights.reduce((a, b) => a + b, 0) || 1);

/** A row stands alone, since its table's columns explain it. */
const runsOn = (one?: Piece, next?: Piece): boolean =>
  one !== undefined && next !== undefined && adjoin(one, next) && one.kind !== 'row' && next.kind !== 'row';

/**
 * Where the passage round a piece begins and ends. It takes in what its first word refers to, what a colon
 * announces, and the last sentence of its paragraph.
 */
function runAround(pieces: Piece[], at: number): [from: number, to: number] {
  const leans = pieces[at]?.kind === 'code' || REFERS_BACK.test(pieces[at]?.text ?? '');
  const from = leans && runsOn(pieces[at - 1], pieces[at]) ? at - 1 : at;
  let to = at + 1;
  while (runsOn(pieces[to - 1], pieces[to]) && tokensOf(pieces.slice(from, to + 1)) <= PASSAGE_TOKENS.most) {
    const [last, next] = [pieces[to - 1] as Piece, pieces[to] as Piece];
    const isOpen = next.kind === 'code' || last.text.endsWith(':') || (next.endsLine && !last.endsLine);
    if (!isOpen && tokensOf(pieces.slice(at, to)) >= PASSAGE_TOKENS.least) break;
    to++;
  }
  return [from, to];
}

const pairsOf = (stems: string[]): string[] => stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`);

/** Every passage of the chunks, best first. They overlap. A word that few chunks have counts for more. */
export function rankPassages(question: string, chunks: Chunk[]): Passage[] {
  const terms = termsOf(question);
  const measure = measureOf(question);
  const matchOf = matcher(terms, measure);
  const none = matchOf([]);
  // A value of the kind that is asked for stands for the word that asks for it.
  const measured = terms.map((term) => Number(measure?.stems.has(term) ?? false));
  const names = new Set(namesOf(question).flatMap(stemsIn));
  const needs = terms.map((term) => (names.has(term) ? NAME_WEIGHT : 1));
  const pairs = new Set(pairsOf(stemsIn(question)));

  const pages = new Map<ShelvedPage, number[]>();
  const matched = chunks.map((chunk) => {
    const heading = matchOf(stemsIn(chunk.pieces[0]?.headings.join(' ') ?? ''));
    const pieces = chunk.pieces.map(({ text, stems, columns = [] }) =>
      best(matchOf([...stems, ...columns.flatMap(stemsIn)]), measure?.value.test(text) ? measured : none),
    );
    const whole = pieces.reduce((sum, match) => best(sum, match), heading);
    const mentions = (pages.get(chunk.page) ?? none).map((had, at) => had + (whole[at] ?? 0));
    pages.set(chunk.page, mentions);
    return { chunk, heading, pieces, whole };
  });
  const rarities = terms.map((_, at) => {
    const having = matched.filter(({ whole }) => whole[at]).length;
    return having && Math.log(1 + (chunks.length + 1) / having);
  });

  const passages = matched.flatMap(({ chunk, heading, pieces, whole }) => {
    const title = stemsIn(chunk.page.title);
    const told = new Set([...title, ...terms]);
    const mentions = pages.get(chunk.page) ?? none;
    const places: [Match, number][] = [
      [heading, PLACES.heading],
      [matchOf([...title, ...stemsIn(new URL(chunk.page.url).hostname)]), PLACES.title],
      [whole, PLACES.chunk],
      [mentions.map((count) => Math.min(count, 1)), PLACES.page],
      [mentions.map((count, at) => Number(count >= SUBJECT_CHUNKS && needs[at] === NAME_WEIGHT)), PLACES.subject],
    ];
    const around = places.reduce((sum, [match, weight]) => best(sum, match, weight), none);
    return chunk.pieces.map((first, at): Passage => {
      const [from, to] = runAround(chunk.pieces, at);
      const run = chunk.pieces.slice(from, to);
      const quote = spanOf(chunk.page, run);
      const near = best(around, pieces[from - 1] ?? none, PLACES.before);
      const match = pieces.slice(from, to).reduce((sum, each) => best(sum, each), near);
      const stems = run.flatMap((piece) => piece.stems);
      const shared = new Set(pairsOf(stems).filter((pair) => pairs.has(pair)));
      const hasValue = measure?.value.test(quote);
      const signs: Record<keyof typeof BONUS, number | boolean | undefined> = {
        firstPiece: shareOf(pieces[at] ?? none, rarities),
        pairs: shared.size / (pairs.size || 1),
        kind: hasValue,
        links: first.kind === 'links',
        asks: quote.endsWith('?'),
        echo: stems.filter((stem) => told.has(stem)).length > ECHO * stems.length && !hasValue,
        scrap: first.kind !== 'row' && !hasValue && tokensOf(run) < PASSAGE_TOKENS.scrap,
      };
      const bonus = sumOf(Object.entries(BONUS), ([name, by]) => by * Number(signs[name as 'kind'] ?? 0));
      const coverage = Math.min(shareOf(match, needs), hasValue === false ? VALUELESS : 1);
      return { chunk, pieces: run, quote, score: shareOf(match, rarities) + bonus, coverage };
    });
  });
  return passages.sort((a, b) => b.score - a.score);
}
