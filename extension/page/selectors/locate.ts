import type { LocateRequest, Sighting } from '../../../shared/protocol/target-calls.ts';
import type { Likeness, Selector } from '../../../shared/targets/plan.ts';
import { fold } from '../../../shared/text.ts';
import { hasWords } from '../../../shared/words.ts';
import type { PageCore } from '../core.ts';
import { standIn } from '../observe/sight.ts';
import type { sign } from '../refs.ts';
import { ancestorsOf, isWithin } from './ancestry.ts';
import { pieceOf } from './describe.ts';
import { Engine } from './engine.ts';
import { search } from './search.ts';

/** Among more matches than this, none is taken. */
const MOST_MATCHES = 50;

const isShown = (element: Element): boolean =>
  element.checkVisibility({ visibilityProperty: true }) || standIn(element) !== undefined;

function onlyMatch(engine: Engine, selector: Selector): Element | undefined {
  const { within, position } = selector;
  const matches = engine.match(selector, within, position ? position.of + 1 : MOST_MATCHES);
  if (position) {
    if (new Set(matches.map((match) => match.getRootNode())).size === 1)
      matches.sort((a, b) => (a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1));
    return matches.length === position.of ? matches[position.index] : undefined;
  }
  // A layout may keep a hidden copy of a control for narrow screens.
  const [only, other] = matches.length > 1 ? matches.filter(isShown) : matches;
  if (!only || other || matches.length === MOST_MATCHES) return undefined;
  const control = only.closest('a, button, summary');
  return selector.by === 'text' && control && engine.textOf(control) === selector.text ? control : only;
}

function bySelectors(engine: Engine, selectors: Selector[]): { element: Element; by: number } | undefined {
  let hidden: { element: Element; by: number } | undefined;
  for (const [by, selector] of selectors.entries()) {
    try {
      const element = onlyMatch(engine, selector);
      if (element && isShown(element)) return { element, by };
      hidden ??= element && { element, by };
    } catch (error) {
      // A stored plan may have been edited, and a selector that does not parse finds nothing.
      if (!(error instanceof DOMException)) throw error;
    }
  }
  return hidden;
}

/** Where the page says the words by themselves, "Rice" means that row and never "Rice cakes". */
function rowTest(engine: Engine, { rowHas, wholeRow }: Likeness): (control: Element) => boolean {
  if (!rowHas) return () => true;
  const mentions = engine.sayingAny((text) => hasWords(text, rowHas)).filter(isShown);
  const exact = mentions.filter((element) => fold(engine.textOf(element) ?? '') === fold(rowHas));
  if (!exact.length) return () => !wholeRow;
  return (control) => {
    const holder = [...ancestorsOf(control)].find((each) => mentions.some((mention) => isWithin(each, mention)));
    return holder !== undefined && exact.some((element) => isWithin(holder, element));
  };
}

function byLikeness(core: PageCore, signRef: typeof sign, engine: Engine, like: Likeness): number | undefined {
  const { role, name, nameHas, rowHas } = like;
  const query = { name: name || nameHas, text: rowHas };
  const { matches, total } = search(core, signRef, { query, limit: MOST_MATCHES });
  const isInRow = rowTest(engine, like);
  const alike = matches
    .map(({ control }) => control)
    .filter((control) => name === undefined || fold(control.name) === fold(name))
    .filter((control) => !nameHas || hasWords(control.name, nameHas))
    .filter(({ row = '', section = '' }) => !rowHas || hasWords(row, rowHas) || hasWords(section, rowHas))
    .filter(({ ref }) => isInRow(core.mustResolve(ref)));
  const presses = (each: string): boolean => /^(?:button|link|clickable|menuitem|tab)$/.test(each);
  const same = alike.filter((control) => control.role === role);
  // A link may have become a button, but only its whole name shows that it is the same control.
  const [only, other] = same.length ? same : alike.filter((control) => name && presses(role) && presses(control.role));
  return other || total > MOST_MATCHES ? undefined : only?.ref;
}

/** The element that a stored chain of selectors means on the page as it is now. */
export function locate(core: PageCore, signRef: typeof sign, request: LocateRequest): Sighting | undefined {
  const { selectors, like, frame } = request;
  const open = new Engine(false);
  const found = bySelectors(open, selectors) ?? bySelectors(new Engine(true), selectors);
  const guess = like && !(found && isShown(found.element)) ? byLikeness(core, signRef, open, like) : undefined;
  const element = guess === undefined ? found?.element : core.mustResolve(guess);
  if (!element || (frame && !element.matches('iframe, frame'))) return undefined;
  return {
    ref: core.refOf(element),
    by: element === found?.element ? found.by : selectors.length,
    name: frame ? '' : (pieceOf(core, element)?.name ?? ''),
    shown: isShown(element),
    slot: frame ? core.slotOf(element as HTMLIFrameElement) : undefined,
  };
}
