import { fail } from '../../shared/failure.ts';
import { toDrafts } from './observe/lines.ts';
import { signatures, signNow } from './observe/signatures.ts';
import { walk } from './observe/walk.ts';
import { bind, lookUp } from './refs.ts';
import { lineage } from './tree.ts';

/** The refs that have moved to a successor, until a recording has been told. */
export const healed = new Set<number>();

/** The element of a ref. If that was replaced or recycled, the ref moves to its successor, provided there is exactly one. */
export function resolve(ref: number): Element | undefined {
  const { element } = lookUp(ref);
  if (element) return element;
  signNow();
  const { signature, record } = lookUp(ref);
  if (!signature) return undefined;
  const candidates = signatures(toDrafts(walk().pieces), ({ role, name }) =>
    signature.startsWith(`${role}\n${name}\n`),
  );
  const [successor] = [...candidates].find(([, each]) => each === signature) ?? [];
  if (!successor) return undefined;
  if (record && !lineage(successor).some((row) => row.textContent === record)) return undefined;
  bind(ref, successor);
  healed.add(ref);
  return successor;
}

export const mustResolve = (ref: number): Element =>
  resolve(ref) ?? fail('stale_ref', `@${ref} is no longer on the page.`, 'Observe the page for fresh refs.');
