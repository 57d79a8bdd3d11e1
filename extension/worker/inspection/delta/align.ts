import { refsIn } from '../../../../shared/notation.ts';

interface Row {
  text: string;
  onScreen?: boolean;
}

export interface Side {
  lines: Row[];
  /** Unseen lines may lie before the line at each of these indexes; the length stands for the end. */
  gaps: Set<number>;
  /** It saw all that the other side has on screen. */
  sawScreen: boolean;
}

export interface Alignment {
  added: string[];
  removed: string[];
  changed: { was: string; is: string }[];
  moved: number;
  /** Lines that read the same, but whose controls are other elements. */
  renewed: number;
  /** Lines of one side in a part that the other did not see. */
  uncompared: number;
}

type Pair = [was: number, is: number];

/** How far apart two lines of one stretch are looked for, to pair them as one that changed. */
const PAIRING_REACH = 50;

const bare = ({ text }: Row): string => text.replace(/@\d+ /g, '');
const exact = ({ text }: Row): string => text;

/** The lines that stand exactly once on each side, with or without their refs. */
function landmarks(was: Row[], is: Row[]): Pair[] {
  const partners = new Map<number, number>();
  for (const keyOf of [bare, exact]) {
    const [before, after] = [was, is].map((rows) => Map.groupBy(rows.keys(), (at) => keyOf(rows[at] as Row)));
    for (const [key, [here = 0, ...twins]] of before ?? []) {
      const there = after?.get(key);
      if (!twins.length && there?.length === 1) partners.set(here, there[0] as number);
    }
  }
  return [...partners].sort(([a], [b]) => a - b);
}

/** The longest run of pairs that keeps its order on both sides, by patience sorting. */
function inOrder(pairs: Pair[]): Pair[] {
  type Link = { pair: Pair; previous?: Link };
  const piles: Link[] = [];
  for (const pair of pairs) {
    const pile = piles.findLastIndex((top) => top.pair[1] < pair[1]);
    piles[pile + 1] = { pair, previous: piles[pile] };
  }
  const run: Pair[] = [];
  for (let link = piles.at(-1); link; link = link.previous) run.push(link.pair);
  return run.reverse();
}

/** Takes out of both sets the lines that share a key, and gives them in pairs. */
function takePairs(was: Set<Row>, is: Set<Row>, keyOf: (row: Row) => unknown): [Row, Row][] {
  const pool = Map.groupBy(is, keyOf);
  return [...was].flatMap((row): [Row, Row][] => {
    const key = keyOf(row);
    const partner = key === undefined ? undefined : pool.get(key)?.shift();
    return partner && was.delete(row) && is.delete(partner) ? [[row, partner]] : [];
  });
}

function likeness(a: Row, b: Row): number {
  const [some, others] = [a, b].map((row) => new Set(bare(row).match(/[\p{L}\p{N}]+/gu))) as [Set<string>, Set<string>];
  return [...some].filter((word) => others.has(word)).length / Math.max(some.size, others.size, 1);
}

/** Like `takePairs`, for lines that have at least half their words in common. */
function takeAlike(was: Set<Row>, is: Set<Row>): [Row, Row][] {
  const near = [...is].slice(0, PAIRING_REACH);
  return [...was].slice(0, PAIRING_REACH).flatMap((row): [Row, Row][] => {
    const [best] = near.filter((each) => is.has(each)).sort((a, b) => likeness(row, b) - likeness(row, a));
    return best && likeness(row, best) >= 0.5 && was.delete(row) && is.delete(best) ? [[row, best]] : [];
  });
}

/**
 * Compares two sides stretch by stretch, between the lines that they share. A line with no partner counts as added
 * or removed only if the other side saw the place where it stands.
 */
export function align(was: Side, is: Side): Alignment {
  const shared = landmarks(was.lines, is.lines);
  const anchors = inOrder(shared);
  const [gone, come] = [new Set(was.lines), new Set(is.lines)];
  const same = shared.map(([here, there]) => [was.lines[here], is.lines[there]] as [Row, Row]);
  for (const [old, fresh] of same) {
    gone.delete(old);
    come.delete(fresh);
  }
  // A control is the same control wherever it stands, so this holds across gaps too.
  const edited = takePairs(gone, come, (row) => refsIn(row.text)[0]);
  const result: Alignment = {
    added: [],
    removed: [],
    changed: [],
    moved: shared.length - anchors.length,
    renewed: 0,
    uncompared: 0,
  };

  let from: Pair = [-1, -1];
  for (const to of [...anchors, [was.lines.length, is.lines.length] as Pair]) {
    const stretch = (side: Side, at: 0 | 1, odd: Set<Row>): { rows: Set<Row>; saw: (row: Row) => boolean } => {
      const rows = side.lines.slice(from[at] + 1, to[at]);
      const whole = !side.gaps.has(to[at]) && rows.every((_, index) => !side.gaps.has(from[at] + 1 + index));
      return {
        rows: new Set(rows.filter((row) => odd.has(row))),
        saw: (row) => whole || (side.sawScreen && row.onScreen === true),
      };
    };
    const [before, after] = [stretch(was, 0, gone), stretch(is, 1, come)];
    same.push(...takePairs(before.rows, after.rows, bare));
    const removed = new Set([...before.rows].filter(after.saw));
    const added = new Set([...after.rows].filter(before.saw));
    result.uncompared += before.rows.size - removed.size + after.rows.size - added.size;
    edited.push(...takeAlike(removed, added));
    // A line at the edge of what one side saw may have been reworded, rather than removed.
    const unseen = [...after.rows].filter((row) => !before.saw(row));
    const reworded = takeAlike(
      removed,
      new Set(from[0] < 0 ? unseen.slice(-removed.size) : unseen.slice(0, removed.size)),
    );
    result.uncompared -= reworded.length;
    edited.push(...reworded);
    result.removed.push(...[...removed].map(exact));
    result.added.push(...[...added].map(exact));
    from = to;
  }
  result.renewed = same.filter(([old, fresh]) => old.text !== fresh.text).length;
  result.changed = edited.map(([old, fresh]) => ({ was: old.text, is: fresh.text }));
  return result;
}
