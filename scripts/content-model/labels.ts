import { wordsIn } from '../../shared/reading/content/outline.ts';

/** Long runs of words are matched first, so that a phrase is credited to the block where it really stands. */
const RUNS = [40, 12, 5, 3, 2, 1];
/** A shorter run than this counts only if it is a whole block. */
const LEAST_PARTIAL_RUN = 3;

/** For each text of a page, the share of its words that are in the true content. Each true word is used once. */
export function labelsOf(texts: string[], truth: string): number[] {
  const blocks = texts.map(wordsIn);
  const words = blocks.flatMap((own, block) => own.map((word, at) => ({ word, block, at, matched: false })));
  const wanted: (string | undefined)[] = wordsIn(truth);
  const counts = blocks.map(() => 0);
  for (const run of RUNS) {
    const starts = new Map<string, number[]>();
    for (let at = 0; at + run <= wanted.length; at++) {
      const phrase = wanted.slice(at, at + run);
      if (!phrase.includes(undefined)) starts.set(phrase.join(), [...(starts.get(phrase.join()) ?? []), at]);
    }
    for (const [start, first] of words.entries()) {
      if (first.matched) continue;
      const isBesideContent = [-2, -1, 1, 2].some((step) => counts[first.block + step]);
      if (run < LEAST_PARTIAL_RUN && (first.at || blocks[first.block]?.length !== run || !isBesideContent)) continue;
      const matches = (at: number, step: number): boolean => {
        const own = words[start + step];
        return own !== undefined && !own.matched && own.word === wanted[at + step];
      };
      const phrase = words.slice(start, start + run).map(({ word }) => word);
      const at = starts.get(phrase.join())?.find((each) => phrase.every((_, step) => matches(each, step)));
      if (at === undefined) continue;
      let length = run;
      while (run >= LEAST_PARTIAL_RUN && matches(at, length)) length++;
      wanted.fill(undefined, at, at + length);
      for (const word of words.slice(start, start + length)) {
        word.matched = true;
        counts[word.block] = (counts[word.block] ?? 0) + 1;
      }
    }
  }
  return blocks.map((own, block) => (counts[block] ?? 0) / (own.length || 1));
}

/** F1 over two texts' bags of words, as WCXB scores it. */
export function wordF1(found: string, truth: string): number {
  const [got = [], wanted = []] = [found, truth].map((text) => text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? []);
  const left = new Map<string, number>();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  let common = 0;
  for (const word of got) {
    const count = left.get(word) ?? 0;
    if (count > 0) common++;
    left.set(word, count - 1);
  }
  return got.length + wanted.length ? (2 * common) / (got.length + wanted.length) : 1;
}
