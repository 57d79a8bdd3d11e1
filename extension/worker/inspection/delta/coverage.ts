import type { Side } from './align.ts';
import type { State } from './states.ts';

/** A ref's scope and a modal each hold a part of the page, with no telling what lies round it. */
const partOf = ({ request, outer }: State): string =>
  request.root ? `@${request.root}` : outer.modal && request.mode !== 'snapshot' ? 'modal' : '';

/** Equal for two states whose screens showed the same stretch of the page. */
function screenOf(state: State): string | undefined {
  if (state.request.mode === 'page') return undefined;
  const areas = state.entries.flatMap(({ line }) => (line?.onScreen && line.text.match(/" .*?scrolled \d+%/g)) || []);
  return JSON.stringify([partOf(state), state.outer.scroll, areas]);
}

/** A state's lines, and the places between them where the page may have had more than the state saw. */
export function sideOf(state: State, other: State): Side {
  const { entries, outer, request } = state;
  // Two different pages have no common part to hold to.
  const unrelated = state.commits !== other.commits && state.url !== other.url;
  const narrower = partOf(state) !== '' && partOf(state) !== partOf(other);
  const cut = entries.some((entry) => entry.rest);
  const lastOnScreen = entries.findLastIndex((entry) => entry.line?.onScreen);
  const sameScreen = screenOf(state) !== undefined && screenOf(state) === screenOf(other);
  // Had the other's modal been open, this state would have shown it.
  const lacksTheModal = partOf(other) === 'modal' && !outer.modal && !request.root;
  const side: Side = {
    lines: [],
    gaps: new Set(),
    sawScreen: sameScreen || lacksTheModal,
  };
  let pastBudget = false;
  for (const [index, { line, path }] of entries.entries()) {
    pastBudget ||= !line;
    if (!line) continue;
    // A view passes over what has scrolled away, in a frame too, and a spent budget leaps to the screen.
    const passedOver = request.mode === 'view' && index <= lastOnScreen && (outer.above || path.length > 1);
    const leapt = cut && line.onScreen && index > 0 && !entries[index - 1]?.line?.onScreen;
    if (pastBudget || passedOver || leapt) side.gaps.add(side.lines.length);
    const text = request.urls || other.request.urls ? line.text.replace(/ → \S+/g, '') : line.text;
    side.lines.push({ text, onScreen: line.onScreen });
  }
  if (narrower || request.from || outer.above) side.gaps.add(0);
  if (narrower || cut) side.gaps.add(side.lines.length);
  if (unrelated) side.gaps.clear();
  return side;
}
