import { refsIn } from '../../../shared/notation.ts';
import type { Line } from '../../../shared/protocol/page-calls.ts';
import { estimateTokens } from '../../../shared/tokens.ts';

export interface Difference {
  /** Lines that are new or read differently, in page order. */
  added: Line[];
  removed: Line[];
  /** The same lines stand in another order; `added` then holds the stretch that moved. */
  reordered: boolean;
}

const keyOf = (line: Line): string => line.key ?? line.text;

/** The lines of `some` that `others` has no partner for. Of several twins, those with other refs go unpartnered. */
function unpartnered(some: Line[], others: Line[]): Line[] {
  let left = some;
  let spare = others;
  for (const identify of [(line: Line): string => line.text, keyOf]) {
    const pool = Map.groupBy(spare, identify);
    left = left.filter((line) => !pool.get(identify(line))?.pop());
    spare = [...pool.values()].flat();
  }
  return left;
}

/** `cut` says that a snapshot stopped short of the page's end, so that lines may merely have crossed its edge. */
export function compare(before: Line[], after: Line[], cut = false): Difference {
  const [was, is] = [before, after].map((lines) => lines.filter(keyOf)) as [Line[], Line[]];
  const [added, removed] = [unpartnered(is, was), unpartnered(was, is)];
  if (cut) {
    for (const [odd, all] of [
      [added, is],
      [removed, was],
    ] as const) {
      const offScreen = all.filter((line) => !line.onScreen);
      for (let edge = offScreen.pop(); edge && odd.includes(edge); edge = offScreen.pop())
        odd.splice(odd.indexOf(edge), 1);
    }
  }
  if (added.length || removed.length || was.length !== is.length) return { added, removed, reordered: false };
  const moved = (line: Line, index: number): boolean => keyOf(line) !== keyOf(was[index] as Line);
  const first = is.findIndex(moved);
  return { added: first < 0 ? [] : is.slice(first, is.findLastIndex(moved) + 1), removed: [], reordered: first >= 0 };
}

export const differs = ({ added, removed }: Difference): boolean => added.length + removed.length > 0;

const SHOWN_REMOVALS = 5;

/** `+` is a new line, `~` one whose controls were there before, `-` one that is gone. */
export function writeDifference(
  { added, removed, reordered }: Difference,
  budget: number,
): { text: string; notes: string[] } {
  const refsOf = (lines: Line[]): Set<number> => new Set(lines.flatMap((line) => refsIn(line.text)));
  const [oldRefs, newRefs] = [refsOf(removed), refsOf(added)];
  const gone = removed.filter((line) => !refsIn(line.text).some((ref) => newRefs.has(ref)));
  const sign = (line: Line): string => (reordered || refsIn(line.text).some((ref) => oldRefs.has(ref)) ? '~' : '+');
  const wanted = [
    ...added.map((line) => ({ ...line, text: `${sign(line)} ${line.text}` })),
    ...gone.slice(0, SHOWN_REMOVALS).map((line) => ({ ...line, text: `- ${keyOf(line)}` })),
  ];
  let left = budget;
  const shown = wanted.filter((line, index) => {
    left -= estimateTokens(line.text) + 1;
    return left >= 0 || index === 0;
  });
  const unshown = added.length - shown.length;
  const notes = [
    reordered && 'the order changed',
    unshown > 0 && `${unshown} more lines changed; observe to see them`,
    gone.length > Math.max(shown.length - added.length, 0) && `${gone.length} lines are gone`,
  ];
  return { text: shown.map((line) => line.text).join('\n'), notes: notes.filter((note) => note !== false) };
}
