/** The words of a list that is parted by white space. */
export const wordSet = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

export const sumOf = <T>(items: readonly T[], amountOf: (item: T) => number): number =>
  items.reduce((sum, item) => sum + amountOf(item), 0);

/** The items before the first that `stops`, or all. */
export function upTo<T>(items: T[], stops: (item: T, at: number) => unknown): T[] {
  const end = items.findIndex(stops);
  return items.slice(0, end < 0 ? undefined : end);
}

/** The first item of each key. */
export const distinctBy = <T>(items: T[], keyOf: (item: T) => unknown): T[] =>
  [...groupBy(items, keyOf).values()].map(([first]) => first as T);

/** Works each key out once. A `WeakMap` lets go of keys such as elements. */
export function remembering<Key, Value>(
  work: (key: Key) => Value,
  known: Pick<Map<Key, Value>, 'has' | 'get'> & { set(key: Key, value: Value): unknown } = new Map(),
): (key: Key) => Value {
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as Value;
  };
}

export const shareOf = <T>(items: T[], holds: (item: T) => unknown): number =>
  items.length ? items.filter(holds).length / items.length : 0;

export function commonest<T>(items: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
