import type { PageMap } from '../../../shared/page-map.ts';
import { estimateTokens } from '../../../shared/tokens.ts';

/** How many entries of each list are as useful as one of another's. The list that is longest by this is cut first. */
const WORTH = { items: 4, sections: 2, listingLinks: 1, noise: 0.6, lists: 0.3 };
const PARTS = Object.keys(WORTH) as (keyof typeof WORTH)[];

/** A map within a budget of tokens, which says what it left out. */
export function fitMap(whole: PageMap, tokens: number): PageMap {
  const map = { ...whole };
  while (estimateTokens(JSON.stringify(map)) > tokens) {
    const [part] = PARTS.filter((each) => map[each].length).sort(
      (a, b) => map[b].length / WORTH[b] - map[a].length / WORTH[a],
    );
    if (!part) break;
    Object.assign(map, { [part]: map[part].slice(0, Math.floor(0.9 * map[part].length)) });
  }
  const cuts = PARTS.flatMap((part) =>
    map[part].length < whole[part].length ? `${whole[part].length - map[part].length} ${part}` : [],
  );
  return cuts.length
    ? { ...map, notes: [...(map.notes ?? []), `left out: ${cuts.join(', ')}; give saveTo for all`] }
    : map;
}
