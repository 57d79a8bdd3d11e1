import type { ElementPlan, FinderCalls } from '../../../shared/protocol/target-calls.ts';
import { twoPlaces } from '../../../shared/targets/model.ts';
import type { Anchor, Lookup, Selector } from '../../../shared/targets/plan.ts';
import type { PageCore } from '../core.ts';
import { queryDeep } from '../tree.ts';
import { ancestorsOf } from './ancestry.ts';
import { anchorsFor } from './anchors.ts';
import { kindCss } from './css.ts';
import { pieceOf } from './describe.ts';
import { Engine } from './engine.ts';
import { type Option, optionsFor, SCORES } from './lookups.ts';
import { byNeighbour, byOwnWords } from './xpaths.ts';

/** What is left of a score when the selector also depends on an anchor. */
const ANCHORED = 0.9;
const CHAIN_LENGTH = 6;
const TRIED_ANCHORS = 40;
/** Among more twins than this, a position means little and takes long to count. */
const MOST_TWINS = 200;

/** `row-3-delete` and `qty[3]` pass to another row when one is removed. An address's number is an identity. */
const mayBeCounted = ({ lookup }: Option): boolean =>
  (lookup.by === 'testId' && /\d/.test(lookup.value)) ||
  (lookup.by === 'css' && /\d/.test(lookup.css) && !/\[(?:href|src)/.test(lookup.css));

const toSelector = ({ lookup, kind }: Option, within?: Anchor): Selector => ({
  ...lookup,
  within,
  score: twoPlaces(SCORES[kind] * (within ? ANCHORED : 1)),
});

/** Its place among the fewest twins, where Playwright is sure to list them in the same order. */
function byPosition(engine: Engine, element: Element, lookups: Lookup[], anchors: Anchor[]): Selector[] {
  const choices = [...anchors, undefined].flatMap((within) =>
    lookups.flatMap((lookup): Selector[] => {
      const twins = engine.match(lookup, within, MOST_TWINS);
      const roots = new Set(twins.map((twin) => twin.getRootNode()));
      const inOrder =
        roots.size === 1 || [...roots].every((root) => (root as ShadowRoot).host?.getRootNode() === document);
      if (!inOrder || twins.length >= MOST_TWINS || !twins.includes(element)) return [];
      if (roots.size === 1)
        twins.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
      return [
        { ...lookup, within, position: { index: twins.indexOf(element), of: twins.length }, score: SCORES.position },
      ];
    }),
  );
  return choices.sort((a, b) => (a.position?.of ?? 0) - (b.position?.of ?? 0)).slice(0, 1);
}

function chainFor(engine: Engine, element: Element, secrets: string[]): Selector[] {
  const finds = ({ lookup }: Option, within?: Anchor): boolean => {
    const matches = engine.match(lookup, within, 2);
    return matches.length === 1 && matches[0] === element;
  };
  const xpaths = (kind: Option['kind'], paths: string[]): Option[] =>
    paths.map((xpath) => ({ kind, lookup: { by: 'xpath', xpath } }));
  const options = optionsFor(engine, element, secrets);
  const worded = options.some(({ kind }) => kind === 'text');
  // Being the only input on the page, or in the form, is an accident.
  const alone = [...options, ...xpaths('xpath', worded ? byOwnWords(element) : [])].filter(
    (option) => option.kind !== 'kind' && finds(option),
  );
  const isNamed = alone.some((option) => SCORES[option.kind] >= SCORES.text && !mayBeCounted(option));
  if (isNamed) return alone.map((option) => toSelector(option));

  const tried: Anchor[] = [];
  let placed: Selector[] = [];
  for (const anchor of anchorsFor(engine, element)) {
    const fitting = options.filter(
      (option) => (option.kind !== 'kind' || anchor.text) && (mayBeCounted(option) || !alone.includes(option)),
    );
    placed = fitting.filter((option) => finds(option, anchor)).map((option) => toSelector(option, anchor));
    if (tried.push(anchor) >= TRIED_ANCHORS || placed.length) break;
  }
  if (!placed.length)
    placed = xpaths('neighbour', byNeighbour(element, worded))
      .filter((option) => finds(option))
      .map((option) => toSelector(option));
  const own = alone.filter((option) => !(placed.length && mayBeCounted(option)));
  const chain = [...own.map((option) => toSelector(option)), ...placed];
  // Ids and icons' classes go with a rebuild, so they are not enough by themselves.
  if (placed.length || own.some(({ kind }) => kind !== 'id' && kind !== 'icon')) return chain;
  const lookups = options.filter(({ kind }) => kind !== 'id' && kind !== 'icon').map(({ lookup }) => lookup);
  return [
    ...chain,
    ...byPosition(engine, element, [...lookups, { by: 'css', css: kindCss(element) }], tried.slice(0, 4)),
  ];
}

export function plan(core: PageCore, request: Parameters<FinderCalls['plan']>[0]): ElementPlan {
  const element =
    'ref' in request
      ? core.mustResolve(request.ref)
      : (queryDeep('iframe, frame').find((frame) => core.slotOf(frame as HTMLIFrameElement).key === request.frame) ??
        core.fail('stale_ref', 'The frame is gone.', 'Observe the page for fresh refs.'));
  const closed = [element, ...ancestorsOf(element)].some(
    (each) => (each.getRootNode() as ShadowRoot).mode === 'closed',
  );
  const engine = new Engine(closed);
  const secrets = (engine.select('input') as HTMLInputElement[])
    .filter((input) => input.value && core.isSecret(input))
    .map((input) => input.value.trim());
  const { role = element.localName, name = '' } = pieceOf(core, element) ?? {};
  const selectors = chainFor(engine, element, secrets).sort((a, b) => b.score - a.score);
  return { role, name, closed, selectors: selectors.slice(0, CHAIN_LENGTH) };
}
