import { fail } from '../../shared/failure.ts';

interface Entry {
  element: WeakRef<Element>;
  /** What the control and its surroundings read like, if nothing else on the page read the same. */
  signature?: string;
}

let refOfElement = new WeakMap<Element, number>();
const entries = new Map<number, Entry>();

/** The numbers that the call in progress may give out. The worker owns the count, so none is ever used twice. */
export interface RefBlock {
  first: number;
  count: number;
  used: number;
}

let block: RefBlock = { first: 0, count: 0, used: 0 };

/** Calls give out refs only before their first `await`, so one block at a time is enough. */
export function openRefBlock(first: number, count: number): RefBlock {
  block = { first, count, used: 0 };
  return block;
}

export const knownRef = (element: Element): number | undefined => refOfElement.get(element);

export function refOf(element: Element): number {
  const known = refOfElement.get(element);
  if (known !== undefined) return known;
  if (block.used >= block.count)
    fail('too_large', `That is over ${block.count} controls at once.`, 'Give a ref as the scope.');
  const ref = block.first + block.used++;
  bind(ref, element);
  return ref;
}

export function bind(ref: number, element: Element): void {
  entries.set(ref, { ...entries.get(ref), element: new WeakRef(element) });
  if (!refOfElement.has(element)) refOfElement.set(element, ref);
}

export function sign(ref: number, signature: string | undefined): void {
  const entry = entries.get(ref);
  if (entry) entry.signature = signature;
}

export function lookUp(ref: number): { element?: Element; signature?: string } {
  const entry =
    entries.get(ref) ??
    fail('stale_ref', `@${ref} is from a page that this tab has left.`, 'Observe the page for fresh refs.');
  const element = entry.element.deref();
  return { element: element?.isConnected ? element : undefined, signature: entry.signature };
}

export function forgetRefs(): void {
  refOfElement = new WeakMap();
  entries.clear();
}
