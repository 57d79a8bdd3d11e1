import { groupBy, remembering, shareOf } from '../../collections.ts';
import { classesOf } from '../selector.ts';
import { seenChildren } from '../snapshot.ts';
import { measure, showsSomething } from './measure.ts';
import type { PageRecord } from './record.ts';

/**
 * Finds elements that one loop of a template has made. The children of such peers are sorted into peers in turn, so
 * cards are found as one set even when they lie in several rows or sections.
 */

export type Parts = PageRecord['parts'];

const SHAPE_DEPTH = 5;
/** How much of their shapes peers share, when their classes agree and when they do not. */
const ALIKE = { sameClass: 0.35, otherwise: 0.6 };
const KINDS_COMPARED = 12;
const LONGEST_SPAN = 8;

const kindOf = remembering(
  (element: Element): string => [element.localName, ...classesOf(element).slice(0, 1)].join('.'),
  new WeakMap(),
);

function shapeOf(element: Element, depth = SHAPE_DEPTH, shape = new Set([kindOf(element)])): Set<string> {
  for (const child of depth ? seenChildren(element) : []) shapeOf(child, depth - 1, shape.add(kindOf(child)));
  return shape;
}

function overlap(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const kind of one) shared += Number(other.has(kind));
  return (2 * shared) / (one.size + other.size);
}

function sortIntoPeers(elements: Element[]): Element[][] {
  return [...groupBy(elements, (element) => element.localName).values()].flatMap((sameTag) => {
    if (sameTag.length === 1) return [sameTag];
    const groups: { kind: string; shape: Set<string>; members: Element[] }[] = [];
    for (const element of sameTag) {
      const [kind, shape] = [kindOf(element), shapeOf(element)];
      const needed = (other: string): number =>
        other === kind && (kind.includes('.') || /^(?:li|article|dt)$/.test(kind)) ? ALIKE.sameClass : ALIKE.otherwise;
      const group = groups.slice(-KINDS_COMPARED).find((each) => overlap(each.shape, shape) >= needed(each.kind));
      if (group) group.members.push(element);
      else groups.push({ kind, shape, members: [element] });
    }
    return groups.map(({ members }) => members);
  });
}

const rankOf = (element: Element): number => Number(/^h([1-6])$/.exec(element.localName)?.[1] ?? 7);

/** Each leader with the siblings that follow it, up to the next leader or a higher heading. */
export function spread(leaders: Element[], span: number): Parts[] {
  const leading = new Set(leaders);
  return leaders.map((leader) => {
    const parts: Parts = [leader];
    for (let next = leader.nextElementSibling; next && parts.length < span; next = next.nextElementSibling) {
      if (leading.has(next) || rankOf(next) < Math.min(rankOf(leader), 4)) break;
      if (showsSomething(next)) parts.push(next);
    }
    return parts;
  });
}

/** Records such as a term and its definition, or a row of titles and a row of details, have no element of their own. */
function spreadRecords(leaders: Element[]): Parts[] | undefined {
  const parents = new Set(leaders.map((leader) => leader.parentElement)).size;
  // Two like parts within each of many cards are no records.
  if (parents > 2 && leaders.length < 2.5 * parents && !leaders[0]?.matches('dt, h2, h3, h4')) return undefined;
  const records = spread(leaders, LONGEST_SPAN + 1);
  // Only a record that another follows shows where it ends.
  const closed = records.filter(([leader], at) => records[at + 1]?.[0].parentElement === leader.parentElement);
  if (closed.length < 2 || shareOf(closed, (parts) => parts.length > 1 && parts.length <= LONGEST_SPAN) < 0.75)
    return undefined;
  const followers = groupBy(closed, (parts) => parts[1] && kindOf(parts[1]));
  if (![...followers.values()].some((alike) => alike.length >= 0.75 * closed.length)) return undefined;
  return spread(leaders, Math.min(Math.max(...closed.map((parts) => parts.length)), LONGEST_SPAN));
}

/** Every set of two or more peers under `root`, outermost first. Nothing inside `skipped` is looked at. */
export function findRepeats(root: Element, skipped: Set<Element>): Parts[][] {
  const found: Parts[][] = [];
  const visit = (parents: Element[]): void => {
    const children = parents.flatMap(seenChildren).filter((child) => showsSomething(child) && !skipped.has(child));
    const order = new Map(children.map((child, at) => [child, at]));
    const groups = sortIntoPeers(children).sort(
      ([a], [b]) => (order.get(a as Element) ?? 0) - (order.get(b as Element) ?? 0),
    );
    const following = new Set<Element>();
    for (const peers of groups) {
      const repeats = new Set(peers.map((peer) => peer.parentElement)).size < peers.length;
      if (repeats) found.push(peers.map((peer) => [peer]));
      const records = repeats && shareOf(peers, (peer) => following.has(peer)) < 0.5 ? spreadRecords(peers) : undefined;
      if (records) found.push(records);
      for (const part of records?.flat() ?? []) following.add(part);
      if (peers.some((peer) => measure(peer).texts > 1)) visit(peers);
    }
  };
  visit([root]);
  return found;
}
