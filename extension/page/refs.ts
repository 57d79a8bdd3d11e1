import { fail } from '../../shared/failure.ts';
import { type Showing, showingsAround } from './recycling.ts';

interface Entry {
  element: WeakRef<Element>;
  /** What the control and its surroundings read like, if nothing else on the page read the same. */
  signature?: string;
  /** The ref is for these records, and leaves an element whose row is given another. */
  showings: Showing[];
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

function isFor(entry: Entry | undefined, element: Element): boolean {
  if (entry?.element.deref() !== element) return false;
  const now = showingsAround(element);
  if (entry.showings.some(({ ended }) => ended)) return false;
  // A list's first row is not known for one until a second has come.
  if (element.isConnected) entry.showings = now;
  return true;
}

export function knownRef(element: Element): number | undefined {
  const ref = refOfElement.get(element);
  return ref !== undefined && isFor(entries.get(ref), element) ? ref : undefined;
}

export function refOf(element: Element): number {
  const known = knownRef(element);
  if (known !== undefined) return known;
  if (block.used >= block.count)
    fail('too_large', `That is over ${block.count} controls at once.`, 'Give a ref as the scope.');
  const ref = block.first + block.used++;
  bind(ref, element);
  return ref;
}

export function bind(ref: number, element: Element): void {
  if (knownRef(element) === undefined) refOfElement.set(element, ref);
  entries.set(ref, { ...entries.get(ref), element: new WeakRef(element), showings: showingsAround(element) });
}

export function sign(ref: number, signature: string | undefined): void {
  const entry = entries.get(ref);
  if (entry) entry.signature = signature;
}

/** `record` is the text of the row that the ref was in, if that row has been given another since. */
export function lookUp(ref: number): { element?: Element; signature?: string; record?: string } {
  const entry =
    entries.get(ref) ??
    fail('stale_ref', `@${ref} is from a page that this tab has left.`, 'Observe the page for fresh refs.');
  const element = entry.element.deref();
  if (element?.isConnected && isFor(entry, element)) return { element, signature: entry.signature };
  return { signature: entry.signature, record: entry.showings.find(({ ended }) => ended)?.text };
}

export function forgetRefs(): void {
  refOfElement = new WeakMap();
  entries.clear();
}
