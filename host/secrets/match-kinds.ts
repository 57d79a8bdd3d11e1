import { familyOf, isKind, type Kind, PASSWORDS } from '../../shared/forms/kinds.ts';
import { promptOf } from '../../shared/forms/labels.ts';
import { type Recipe, recipesFor } from '../../shared/forms/recipes.ts';
import type { Slot } from '../../shared/forms/slot.ts';
import { FLAT } from '../../shared/forms/vocabulary/address.ts';
import { plain } from '../../shared/forms/words.ts';
import type { Offered } from './candidates.ts';

/** The candidates that a slot's value would be made of. */
export interface Claim {
  slot: Slot;
  uses: Offered[];
  /** The kind to write. Without one, the key named the field itself, and the value goes in as it is. */
  kind?: Kind;
  borrows?: boolean;
  /** Candidates that fit as well as one of `uses`. */
  rivals?: Offered[];
}

/** The first of these that leaves any. */
const preferring = <T>(items: T[], ...tests: ((item: T) => boolean)[]): T[] =>
  tests.map((test) => items.filter(test)).find((left) => left.length) ?? items;

/** Who may supply the slot, best first. An address is never made up of two. */
function poolsFor(slot: Slot, slots: Slot[], offered: Offered[]): Offered[][] {
  if (slot.scope === 'other') return [];
  const all = offered.filter(({ scope, script }) => scope !== 'other' && script === slot.script);
  const family = familyOf(slot.meaning);
  if (family === 'card') return [all.filter(({ scope }) => scope !== 'shipping')];
  const hasFields = (scope: Slot['scope']): boolean =>
    slots.some((other) => other.scope === scope && familyOf(other.meaning) === family);
  const unscoped = all.filter(({ scope }) => !scope);
  const pools = slot.scope
    ? [all.filter(({ scope }) => scope === slot.scope), unscoped]
    : [unscoped, all.filter(({ scope }) => scope && !hasFields(scope))];
  const isAddress = (pool: Offered[]): boolean => pool.some(({ kind }) => kind === 'line1' || kind === 'streetName');
  const [first = []] = pools;
  if (family !== 'address' || !pools.every(isAddress)) return pools;
  return [first];
}

function bestOf(pool: Offered[], kind: Kind, slot: Slot): Offered[] {
  const fitting = pool.filter((candidate) => candidate.kind === kind);
  const alike = preferring(
    preferring(fitting, ({ repeats }) => Boolean(repeats) === Boolean(slot.repeats)),
    ({ variety }) => variety === slot.variety,
    ({ variety }) => !variety,
  );
  // One value under two keys is no choice.
  return preferring(alike, ({ usual }) => usual).filter(
    ({ value }, at, all) => value === undefined || all.findIndex((other) => other.value === value) === at,
  );
}

function recipesOf(slot: Slot, slots: Slot[], offered: Offered[]): [Kind, Recipe][] {
  const kinds = slot.accepts ?? (isKind(slot.meaning) ? [slot.meaning] : []);
  const recipes = kinds.flatMap((kind, at) =>
    recipesFor(kind).map((recipe): [Kind, Recipe] => [kind, at ? { ...recipe, borrows: true } : recipe]),
  );
  const [field] = slot.fields;
  const typed = slots.filter(({ fields }) => fields[0].control === 'input');
  const signsIn = typed.length === 2 && typed.some(({ meaning }) => meaning && PASSWORDS.includes(meaning));
  if (slot.meaning === 'username' && (signsIn || field.autocomplete?.includes('username')))
    recipes.push(['email', { needs: ['email'], borrows: true }]);
  if (slot.meaning === 'email' && signsIn)
    recipes.push(['username', { needs: ['username'], borrows: true, when: /@/ }]);
  // Where a form has only a province and a district, the town is the district.
  if (
    slot.meaning === 'district' &&
    slots.some(({ meaning }) => meaning === 'region') &&
    offered.some(({ kind }) => kind === 'region')
  )
    recipes.push(['city', { needs: ['city'], borrows: true }]);
  if (slot.meaning === 'line1' && (field.control === 'multiline' || FLAT.foundIn(plain(promptOf(field)))))
    return recipes.map(([kind, recipe]) => [kind, { ...recipe, adds: [...(recipe.adds ?? []), 'line2', 'line3'] }]);
  return recipes;
}

export function claimByKind(slot: Slot, slots: Slot[], offered: Offered[]): Claim | undefined {
  const hasField = (kind: Kind): boolean =>
    slots.some(({ meaning, scope }) => meaning === kind && scope === slot.scope);
  const recipes = recipesOf(slot, slots, offered);
  for (const pool of poolsFor(slot, slots, offered))
    for (const [kind, { needs, adds = [], borrows, when }] of recipes) {
      const needed = needs.map((need) => bestOf(pool, need, slot));
      const known = needed[0]?.[0]?.value;
      if (needed.some((found) => !found.length) || (when && known !== undefined && !when.test(known))) continue;
      const choices = [...needed, ...adds.filter((add) => !hasField(add)).map((add) => bestOf(pool, add, slot))];
      const rivals = choices.filter((found) => found.length > 1).flat();
      return {
        slot,
        kind,
        borrows,
        uses: choices.flatMap((found) => found.slice(0, 1)),
        rivals: rivals.length ? rivals : undefined,
      };
    }
  return undefined;
}
