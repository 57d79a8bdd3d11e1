import { hash } from 'node:crypto';
import { hidesItself } from '../../shared/reading/snapshot.ts';

/** A page's template is the set of its kinds of parent and child. A MinHash of that set fits on one line. */

const HASHES = 32;
const DIGITS = 4;
/** Pages of one template share far more than this, though each has parts of its own. */
const SAME_TEMPLATE = 0.4;

function kindOf(element: Element): string {
  const names = `${element.getAttribute('id') ?? ''} ${element.getAttribute('class') ?? ''}`.split(/\s+/);
  return [element.localName, ...names.filter((name) => name && !/\d{2}/.test(name)).sort()].join('.');
}

function addPairs(parent: Element, kind: string, pairs: Set<string>): void {
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (hidesItself(child)) continue;
    const own = kindOf(child);
    pairs.add(`${kind}>${own}`);
    addPairs(child, own, pairs);
  }
}

export function templateFingerprint(document: Document): string {
  const pairs = new Set<string>();
  addPairs(document.body, 'body', pairs);
  const least = new Array<number>(HASHES).fill(0xffff);
  for (const pair of pairs) {
    const digest = hash('sha512', pair, 'buffer');
    for (let at = 0; at < HASHES; at++) least[at] = Math.min(least[at] ?? 0, digest.readUInt16BE(2 * at));
  }
  return least.map((value) => value.toString(16).padStart(DIGITS, '0')).join('');
}

/** An estimate of the share of their structure that two pages have in common; 0 if they are of different templates. */
export function likeness(one: string, other: string): number {
  const part = (print: string, at: number): string => print.slice(at * DIGITS, (at + 1) * DIGITS);
  const share = Array.from({ length: HASHES }).filter((_, at) => part(one, at) === part(other, at)).length / HASHES;
  return share >= SAME_TEMPLATE ? share : 0;
}
