import { attributeCss, cssString } from '../../../shared/targets/plan.ts';

/** CSS for an element, from the attributes that a rebuild leaves alone. */

const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
const TELLING = ['name', 'href', 'aria-label', 'title', 'autocomplete', 'data-action', 'alt', 'action'];
const VALUE_CHARS = 200;

/** Counters, hashes and the prefixes of frameworks: `:r1:`, `ember42`, `css-1x2y`, `sc-bdVaJa`, `xKqPzw`. */
const looksGenerated = (id: string): boolean =>
  /\d|[^\w-]|^_|^(?:css|sc|jsx|radix|headlessui|react-aria|mui)-|[A-Z][a-z]?[A-Z][a-z]?[A-Z]/.test(id) ||
  /[b-df-hj-np-tv-xz]{6}/i.test(id);

export const tagOf = (element: Element): string =>
  element instanceof HTMLFormElement ? 'form' : CSS.escape(element.localName);

function valuesOf(element: Element, attributes: string[]): { attribute: string; value: string }[] {
  return attributes.flatMap((attribute) => {
    const value = element.getAttribute(attribute);
    return value && value.length <= VALUE_CHARS ? { attribute, value } : [];
  });
}

export const testIdsOf = (element: Element): { attribute: string; value: string }[] => valuesOf(element, TEST_IDS);

/** Its tag and type, which say what kind of thing it is but not which one. */
export const kindCss = (element: Element): string =>
  tagOf(element) +
  valuesOf(element, ['type', 'role'])
    .map(({ attribute, value }) => attributeCss(attribute, value))
    .join('');

export function attributeSelectors(element: Element): string[] {
  // Only here is `value` the page's own name for a choice, and never something that a person typed.
  const choice = element.matches('[type=radio][value], [type=checkbox][value], button[value]')
    ? attributeCss('value', element.getAttribute('value') ?? '')
    : '';
  const selectors = valuesOf(element, TELLING)
    .filter(({ attribute, value }) => attribute !== 'href' || !/^(?:#!?$|javascript:)/.test(value))
    .map(({ attribute, value }) => attributeCss(attribute, value) + (attribute === 'name' ? choice : ''));
  // A frame's query often holds a token that differs at each load.
  const source = element.matches('iframe, frame') && element.getAttribute('src')?.split(/[?#]/)[0];
  if (source && source.length <= VALUE_CHARS) selectors.push(`[src^=${cssString(source)}]`);
  return selectors.map((selector) => tagOf(element) + selector);
}

export function idSelector(element: Element): string[] {
  const id = element.getAttribute('id');
  return id && !looksGenerated(id) ? [`${tagOf(element)}#${CSS.escape(id)}`] : [];
}

/** What an icon's markup calls it. Classes count only if they are an icon font's. */
export function iconSelectors(element: Element): string[] {
  const marks = (part: Element): string[] => [
    ...valuesOf(part, ['data-icon', 'data-testid', 'alt', ...(part === element ? [] : ['href', 'src'])]).map(
      ({ attribute, value }) => attributeCss(attribute, value),
    ),
    ...[...part.classList].filter((name) => /^(?:icon|fa|bi|mdi|lucide)-[a-z-]+$/.test(name)).map((name) => `.${name}`),
  ];
  const inner = [...element.querySelectorAll('*')].slice(0, 6).flatMap(marks);
  return [...marks(element), ...inner.map((mark) => `:has(${mark})`)].map((mark) => tagOf(element) + mark);
}

function pathTo(element: Element, isUnique: (css: string, element: Element) => boolean): string {
  const own = idSelector(element).find((css) => isUnique(css, element));
  if (own) return own;
  const tag = tagOf(element);
  const parent = element.parentElement;
  if (element === document.body || element === document.documentElement) return tag;
  let place = 1;
  for (let sibling = element.previousElementSibling; sibling; sibling = sibling.previousElementSibling) place++;
  const step = place === 1 && !element.nextElementSibling ? tag : `${tag}:nth-child(${place})`;
  // The top of a shadow root has no parent element.
  return parent ? `${pathTo(parent, isUnique)}>${step}` : `${step}:not(* *)`;
}

/** Up to two selectors that match nothing else in its document or shadow root; failing all else, its path. */
export function uniqueCss(element: Element): string[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const isUnique = (css: string, wanted: Element): boolean => {
    const matches = root.querySelectorAll(css);
    return matches.length === 1 && matches[0] === wanted;
  };
  const testIds = testIdsOf(element).map(({ attribute, value }) => attributeCss(attribute, value));
  const found: string[] = [];
  for (const css of [...testIds, ...idSelector(element), ...attributeSelectors(element)])
    if (found.length < 2 && isUnique(css, element)) found.push(css);
  return found.length ? found : [pathTo(element, isUnique)];
}
