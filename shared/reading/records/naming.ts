/** The words of a name such as `productCard__price-now`, in lower case. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}]+/gu) ?? [];

const NAMING = ['id', 'class', 'itemprop', 'data-testid', 'data-field', 'data-label', 'data-type'];

/** The words by which the page's author names an element. */
export const namingOf = (element: Element): string =>
  wordsOf(NAMING.map((name) => element.getAttribute(name) ?? '').join(' ')).join(' ');

/** `name`, or with a number if it is taken. */
export function unusedName(name: string, taken: { has(name: string): boolean }): string {
  let free = name;
  for (let copy = 2; taken.has(free); copy++) free = `${name} ${copy}`;
  return free;
}
