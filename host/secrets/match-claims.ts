import { groupBy } from '../../shared/collections.ts';
import { type Meaning, PARTS, PASSWORDS } from '../../shared/forms/kinds.ts';
import { SCORES } from '../../shared/forms/scores.ts';
import type { Slot } from '../../shared/forms/slot.ts';
import type { Offered } from './candidates.ts';
import { type Claim, claimByKind } from './match-kinds.ts';
import { isNamedBy, refOfKey, slotsMentioning, slotsNamedBy } from './match-names.ts';

/** Slots and candidates that could be paired in more than one way. */
interface Doubt {
  slots: Slot[];
  candidates: Offered[];
}

export interface Pairing {
  claims: Claim[];
  doubts: Doubt[];
}

/** Whether two fields would hold some of the same text, rather than two parts of one value. */
function overlap(a: Meaning | undefined, b: Meaning | undefined): boolean {
  if (!a || !b || a === b) return true;
  if (a === 'phone' || b === 'phone') return false;
  return [a, b].every((kind) => PASSWORDS.includes(kind)) || Boolean(PARTS[a]?.includes(b) || PARTS[b]?.includes(a));
}

/** Each may tell the field that a value is meant for from another that wants it. The first that does decides. */
const TIE_BREAKS: ((claim: Claim, shared: Offered) => boolean)[] = [
  ({ borrows }) => !borrows,
  ({ slot }) => !slot.aside,
  ({ slot }, { scope }) => scope !== undefined && slot.scope === scope,
  ({ slot }, { variety }) => slot.variety === variety,
];

function beats(a: Claim, b: Claim, shared: Offered): boolean {
  const areApart = a.slot.scope && b.slot.scope && a.slot.scope !== b.slot.scope;
  // "Phone" is the user's, and "Phone of the venue" is not.
  const isMere = (x: Claim, y: Claim): boolean =>
    !areApart && Boolean(x.slot.loose) && !y.slot.loose && !y.borrows && !y.slot.aside;
  if (isMere(a, b) || isMere(b, a)) return isMere(b, a);
  const telling = TIE_BREAKS.find((test) => test(a, shared) !== test(b, shared));
  if (telling) return telling(a, shared);
  if (a.slot.scope !== b.slot.scope || a.slot.fields[0].section !== b.slot.fields[0].section) return false;
  const [named, other] = [a, b].map(({ slot }) => isNamedBy(slot.fields[0], shared));
  if (named !== other && a.slot.meaning === b.slot.meaning) return Boolean(named);
  return a.slot.score >= SCORES.label && b.slot.score < SCORES.label && a.slot.score - b.slot.score >= SCORES.lead;
}

function settle(claims: Claim[]): Pairing {
  const contests = claims.flatMap((a) =>
    claims.flatMap((b) => {
      const shared = a !== b && a.uses.find((candidate) => b.uses.includes(candidate));
      const clash = shared && (a.borrows !== b.borrows || overlap(a.kind, b.kind));
      return clash && Boolean(a.slot.repeats) === Boolean(b.slot.repeats) ? [{ a, b, shared }] : [];
    }),
  );
  const beaten = new Set(contests.filter(({ a, b, shared }) => beats(a, b, shared)).map(({ b }) => b));
  const standing = claims.filter((claim) => !beaten.has(claim));
  const tied = contests.filter(({ a, b }) => !beaten.has(a) && !beaten.has(b));
  const doubts: Doubt[] = [...groupBy(tied, ({ shared }) => shared)].map(([candidate, own]) => ({
    slots: [...new Set(own.map(({ a }) => a.slot))],
    candidates: [candidate],
  }));
  for (const { slot, rivals } of standing) if (rivals) doubts.push({ slots: [slot], candidates: rivals });
  return { claims: standing.filter(({ slot }) => !doubts.some(({ slots }) => slots.includes(slot))), doubts };
}

/** Gives each candidate the one slot that `find` names. */
function pairDirectly(candidates: Offered[], find: (candidate: Offered) => Slot[]): Pairing {
  const found = candidates.map((candidate) => ({ candidate, slots: find(candidate) }));
  const pairing: Pairing = { claims: [], doubts: [] };
  for (const { candidate, slots } of found)
    if (slots.length > 1) pairing.doubts.push({ slots, candidates: [candidate] });
  for (const slot of new Set(found.flatMap(({ slots }) => (slots.length === 1 ? slots : [])))) {
    const uses = found.filter(({ slots }) => slots.length === 1 && slots[0] === slot).map(({ candidate }) => candidate);
    const boxes = uses.map((candidate) => slot.fields.find((field) => isNamedBy(field, candidate)));
    if (uses.length === 1) pairing.claims.push({ slot, uses });
    else if (new Set(boxes).size < uses.length || boxes.includes(undefined))
      pairing.doubts.push({ slots: [slot], candidates: uses });
    else
      for (const [at, candidate] of uses.entries())
        pairing.claims.push({ slot: { ...slot, fields: [boxes[at] ?? slot.fields[0]] }, uses: [candidate] });
  }
  return pairing;
}

export function pair(slots: Slot[], offered: Offered[]): Pairing {
  const all: Pairing = { claims: [], doubts: [] };
  let [open, unused] = [slots, offered];
  const take = ({ claims, doubts }: Pairing): void => {
    all.claims.push(...claims);
    all.doubts.push(...doubts);
    const fields = new Set(
      [...claims.map(({ slot }) => slot), ...doubts.flatMap((doubt) => doubt.slots)].flatMap((slot) => slot.fields),
    );
    const used = new Set([...claims.flatMap(({ uses }) => uses), ...doubts.flatMap(({ candidates }) => candidates)]);
    open = open.filter((slot) => !slot.fields.some((field) => fields.has(field)));
    unused = unused.filter((candidate) => !used.has(candidate));
  };
  const byName = (candidate: Offered): Slot[] => slotsNamedBy(open, candidate);
  take(
    pairDirectly(
      unused.filter((candidate) => refOfKey(candidate) !== undefined),
      byName,
    ),
  );
  // A usual key such as `name` goes by its kind first: the field called `name` may well be the cardholder's.
  take(
    pairDirectly(
      unused.filter(({ usual, kind }) => !usual && (!kind || !open.some(({ meaning }) => meaning === kind))),
      byName,
    ),
  );
  const named = (slot: Slot): Offered[] =>
    unused.filter((candidate) => isNamedBy(slot.fields[0], candidate) && candidate.kind === slot.meaning);
  const claimOf = (slot: Slot): Claim | undefined => {
    // A key that is one field's own name serves no other, unless that one repeats it.
    const free = unused.filter(
      (candidate) =>
        candidate.usual ||
        slot.repeats ||
        !open.some((other) => other !== slot && named(other).includes(candidate)) ||
        named(slot).includes(candidate),
    );
    const claim = claimByKind(slot, slots, free);
    const own = named(slot).filter((candidate) => !candidate.usual || claim?.rivals?.includes(candidate));
    return own.length === 1 && own[0] ? { slot, uses: own, kind: own[0].kind } : claim;
  };
  take(settle(open.flatMap((slot) => claimOf(slot) ?? [])));
  take(pairDirectly(unused, (candidate) => byName(candidate).filter((slot) => mayTakeByName(slot, candidate))));
  take(pairDirectly(unused, (candidate) => slotsMentioning(open, candidate)));
  return all;
}

/** A field's `name` may be `email` while its label asks for a friend's; then only the label itself can name it. */
function mayTakeByName({ meaning, scope, script, fields: [field] }: Slot, candidate: Offered): boolean {
  const isUnexplained =
    (meaning === undefined || meaning === 'title' || meaning === 'code') && scope !== 'other' && !script;
  return !candidate.kind || isUnexplained || isNamedBy({ ...field, htmlName: undefined, id: undefined }, candidate);
}
