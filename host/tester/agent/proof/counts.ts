/** How many rows a list has. The list is chosen by the goal's words and by what the deeds changed, never by its length. */
import type { AssertRequest } from '../../../../shared/assert-request.ts';
import { isSteadyName } from '../../../../shared/reading/selector.ts';
import { isSeen, seenAll, seenText } from '../../../../shared/reading/snapshot.ts';
import { fold } from '../../../../shared/text.ts';
import type { Snapshot } from '../../../extract/snapshot.ts';
import type { Claim } from '../language/claims.ts';
import { kindOf, nameOf } from './controls.ts';
import { doubting, type Finding, isSamePage, type Scene } from './finding.ts';
import { CHROME, namesOf, ROWS } from './lines.ts';
import { Place, rowOf } from './places.ts';
import { cssOf } from './targets.ts';

export type CountClaim = Pick<Extract<Claim, { kind: 'count' }>, 'count' | 'bound' | 'noun' | 'place' | 'not'>;

interface Listing {
  list: Element;
  /** What its rows match. */
  rows: string;
}

/** A table's head, and its one wide cell that says it is empty, are no rows. */
const TABLE_ROW = 'tr:has(td):not(:has(td[colspan]:only-child))';

function rowCss(row: Element): string | undefined {
  if (row.localName === 'tr') return row.closest('thead, tfoot') ? undefined : TABLE_ROW;
  if (row.matches('li, article')) return row.localName;
  if (row.matches(ROWS)) return `[role=${row.getAttribute('role')}]`;
  const name = [...row.classList].find(isSteadyName);
  return name && row.localName === 'div' && rowOf(row) === row && !row.closest(ROWS) ? `div.${name}` : undefined;
}

function listsOf({ root }: Snapshot): Listing[] {
  const lists = new Map<Element, string>();
  for (const row of seenAll(root, `${ROWS}, div[class]`)) {
    const [list, rows] = [row.parentElement as Element, seenText(row) && rowCss(row)];
    if (rows && !lists.has(list)) lists.set(list, rows);
  }
  for (const list of root.querySelectorAll('ul, ol, tbody'))
    if (!list.firstElementChild && isSeen(list.parentElement ?? list))
      lists.set(list, list.localName === 'tbody' ? TABLE_ROW : 'li');
  return [...lists].filter(([list]) => !list.closest(CHROME)).map(([list, rows]) => ({ list, rows }));
}

function chosen({ noun, place: where }: CountClaim, { page, earlier }: Scene): string[] | undefined {
  const [place, things] = [new Place(where), new Place(noun.replace(/^search /i, ''))];
  const pages = [page, ...earlier.filter((each) => isSamePage(each, page)).toReversed()];
  const textOf = (css: string, { root }: Snapshot): string => seenAll(root, css).map(seenText).join('\n');
  const names = place.known(page.root);
  const isNamed = ({ list }: Listing): boolean =>
    things.covers(
      list,
      things.names,
      `${namesOf(list.firstElementChild ?? list)} ${seenText(list.closest('table')?.querySelector('tr') ?? list.ownerDocument.head)}`,
    );
  // A list that has been emptied may have left the page.
  const all =
    pages.map((each) => listsOf(each).filter(({ list }) => place.covers(list, names))).find(({ length }) => length) ??
    [];
  // "2 completed items" are not all the items.
  if (/\S \S/.test(noun) && things.names.length && !all.some(isNamed)) return undefined;
  const preferences: ((listing: Listing) => boolean)[] = [
    isNamed,
    ({ rows }) => !place.says('tables?') || rows === TABLE_ROW,
    ({ list, rows }) => new Set(pages.map((each) => textOf(cssOf(list, rows), each))).size > 1,
    ({ rows }) => !things.says('rows?') || rows === TABLE_ROW,
    ({ rows }) => !rows.startsWith('div'),
  ];
  const left = preferences.reduce((rest, test) => (rest.some(test) ? rest.filter(test) : rest), all);
  return left.length ? left.map(({ list, rows }) => cssOf(list, rows)) : undefined;
}

function counted({ count, bound, not }: CountClaim, actual: number, assert: AssertRequest): Finding {
  const isSo = bound === 'least' ? actual >= count : bound === 'most' ? actual <= count : actual === count;
  // No assert states a bound, so one that holds is backed by the exact count.
  const exact = bound && isSo !== not ? { value: actual } : { value: count, not };
  return { found: isSo ? [String(actual)] : [], asserts: [{ ...assert, ...exact }], instead: actual };
}

/** The claim as a function of any page, so that earlier ones are counted alike. Nothing if the page has no such list. */
export function counterFor(claim: CountClaim, scene: Scene): ((page: Snapshot) => Finding) | undefined {
  const [, name = '', noun = ''] = /^(?:["“']?(.+?)["”']? )?(\S*)$/.exec(claim.noun) ?? [];
  const { css, role } = kindOf(noun) ?? {};
  if (css && role && !claim.place) {
    const all = ({ root }: Snapshot): Element[] =>
      seenAll(root, css).filter((each) => !name || fold(nameOf(each)) === fold(name));
    const [first] = all(scene.page);
    const target = name ? `${role} ${JSON.stringify(first ? nameOf(first) : name)}` : role;
    return (page) => counted(claim, all(page).length, { kind: 'count', target });
  }
  const [rows, other] = (css ? undefined : chosen(claim, scene)) ?? [];
  if (other) return () => doubting('several lists on the page may be meant. Name the heading over the one that is');
  return rows
    ? ({ root }) => counted(claim, seenAll(root, rows).length, { kind: 'count', target: `css=${rows}` })
    : undefined;
}
