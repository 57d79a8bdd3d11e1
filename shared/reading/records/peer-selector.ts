import { classesOf, isSteadyName, tagOf } from '../selector.ts';
import { seenAll } from '../snapshot.ts';

const MOST_CLASSES = 2;

export function placeOf(element: Element): number {
  let place = 1;
  for (let each = element.previousElementSibling; each; each = each.previousElementSibling) place++;
  return place;
}

/** What some elements have in common, as one step of a selector. */
export function stepFor(peers: Element[]): string {
  const [first] = peers as [Element];
  const tag = peers.every((peer) => peer.localName === first.localName) ? tagOf(first) : '*';
  if (tag === 'body') return tag;
  const id = first.getAttribute('id');
  if (peers.length === 1 && id && isSteadyName(id)) return `${tag}#${id}`;
  const shared = classesOf(first).filter((name) => peers.every((peer) => peer.classList.contains(name)));
  const role = first.getAttribute('role') ?? '';
  const sharesRole = !shared.length && /^\w+$/.test(role) && peers.every((peer) => peer.getAttribute('role') === role);
  return [tag, ...shared.slice(0, MOST_CLASSES)].join('.') + (sharesRole ? `[role=${role}]` : '');
}

/**
 * A selector for peers that also finds those of the next page, however many they are. It may match siblings of theirs
 * that nothing but their content tells apart.
 */
export function peerSelector(peers: Element[]): string {
  const { ownerDocument } = peers[0] as Element;
  const strays = (selector: string): number => seenAll(ownerDocument, selector).length - peers.length;
  let level = peers;
  let best = { selector: stepFor(peers), strays: Number.POSITIVE_INFINITY };
  for (let selector = best.selector; ; ) {
    level = [...new Set(level.flatMap((each) => each.parentElement ?? []))];
    const [only, another] = level;
    if (!only || level.some((each) => each.localName === 'html')) return best.selector;
    const plain = `${stepFor(level)} > ${selector}`;
    const hasTwin =
      !another &&
      [...(only.parentElement?.children ?? [])].some((each) => each !== only && each.matches(stepFor(level)));
    const placed = `${stepFor(level)}:nth-child(${placeOf(only)}) > ${selector}`;
    const [loose, tight] = [strays(plain), hasTwin ? strays(placed) : Number.POSITIVE_INFINITY];
    selector = tight < loose ? placed : plain;
    const left = Math.min(loose, tight);
    if (left < best.strays) best = { selector, strays: left };
    // Bare tags would find other things on other pages.
    if (left <= 0 && /[.#[]|^(?:body|main)/.test(selector)) return selector;
  }
}
