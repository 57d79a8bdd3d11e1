import { attributeCss } from '../targets/plan.ts';
import { lineage } from './dom.ts';
import { FRAME_TAG, SHADOW_TAG } from './snapshot.ts';

/** CSS for an element of a snapshot, from what a template repeats on each of its pages. */

const NAMING_ATTRIBUTES = ['itemprop', 'property', 'data-testid', 'data-test-id', 'data-test', 'data-qa', 'data-cy'];
const PLAIN_NAME = /^[a-z_][\w-]*$/i;
const MOST_CLASSES = 3;

/** Record numbers, hashes and the prefixes of styling libraries: `post-1234`, `css-1x2y`, `xKqPzw`. */
const isGenerated = (name: string): boolean =>
  /\d{3}|\d[a-z]+\d|^_[^_]|^(?:css|sc|jsx|svelte|ng|ember|radix|headlessui|mui)-|[A-Z][a-z]?[A-Z][a-z]?[A-Z][a-z]/.test(
    name,
  ) || /(?:^|[_-])(?=[a-z]*\d+[a-z])[a-z\d]{5,}$|[b-df-hj-np-tv-xz]{7}/i.test(name);
/** Classes that come and go with the page's state or its subject. */
const isPassing = (name: string): boolean =>
  /^(?:is|has|no|tag|category)-|(?:^|[_-])(?:active|selected|current|open|hover|focus|loaded|odd|even|first|last|(?:in|out)-?(?:of)?-?stock)$/i.test(
    name,
  );
/** Classes that say how a thing looks, not what it is. */
const isUtility = (name: string): boolean =>
  /^(?:[mp][trblxyse]?|[wh]|d|col|text|bg|font|flex|grid|gap|items|justify|border|rounded)(?:-|$)|^(?:row|clearfix)$/.test(
    name,
  );

export const isSteadyName = (name: string): boolean => PLAIN_NAME.test(name) && !isGenerated(name) && !isPassing(name);

export const classesOf = (element: Element): string[] =>
  (element.getAttribute('class') ?? '').split(/\s+/).filter(isSteadyName);

export const tagOf = (element: Element): string => (PLAIN_NAME.test(element.localName) ? element.localName : '*');

/** Ways to name an element by itself, the most telling first. */
function namesOf(element: Element): string[] {
  const tag = tagOf(element);
  if (tag === 'html' || tag === 'body' || tag === 'head') return [tag];
  const id = element.getAttribute('id') ?? '';
  const naming = [...NAMING_ATTRIBUTES, ...(/^(?:meta|input|link|script)$/.test(tag) ? ['name', 'rel', 'type'] : [])];
  const attributes = naming.flatMap((name) => {
    const value = element.getAttribute(name);
    return value && value.length < 60 && !/\d{3}/.test(value) ? [tag + attributeCss(name, value)] : [];
  });
  const classes = classesOf(element)
    .sort((a, b) => Number(isUtility(a)) - Number(isUtility(b)))
    .slice(0, MOST_CLASSES);
  return [
    ...(isSteadyName(id) ? [`#${id}`] : []),
    ...attributes,
    ...classes.map((name) => `${tag}.${name}`),
    ...(classes.length > 1 ? [`${tag}.${classes.join('.')}`] : []),
    ...(/^(?:h1|title|main|article|time|video)$/.test(tag) ? [tag] : []),
  ];
}

/** No selector enters a shadow root or a frame, so what is inside one goes by the outermost host. */
export function reachable(element: Element): Element {
  const root = lineage(element).findLast(({ localName }) => localName === SHADOW_TAG || localName === FRAME_TAG);
  return root?.parentElement ?? root ?? element;
}

/** One step down from the parent. Counting by type is not upset by the elements that a snapshot adds. */
function stepTo(element: Element): string {
  const siblings = [...(element.parentElement?.children ?? [])];
  const tag = tagOf(element);
  const own = [...namesOf(element), tag].find((name) =>
    siblings.every((each) => each === element || !each.matches(name)),
  );
  if (own) return own;
  if (tag === '*')
    return `:nth-child(${siblings.filter((each) => !each.localName.startsWith('ts-')).indexOf(element) + 1})`;
  return `${tag}:nth-of-type(${siblings.filter((each) => each.localName === tag).indexOf(element) + 1})`;
}

/** How many named ancestors are tried as an anchor before falling back on a path. */
const MOST_ANCHORS = 6;

function uniqueSelector(element: Element): string {
  const document = element.ownerDocument;
  const names = namesOf(element).map((name) => ({ name, matches: [...document.querySelectorAll(name)] }));
  const alone = names.find(({ matches }) => matches.length === 1);
  if (alone) return alone.name;
  let anchors = names.length ? MOST_ANCHORS : 0;
  for (let above = element.parentElement; above && anchors > 0; above = above.parentElement) {
    const inside = names.find(({ matches }) => matches.every((each) => each === element || !above.contains(each)));
    if (!inside) break;
    for (const anchor of namesOf(above).slice(0, 2)) {
      anchors--;
      if (inside.matches.every((each) => each === element || !each.parentElement?.closest(anchor)))
        return `${anchor} ${inside.name}`;
    }
  }
  return element.parentElement ? `${uniqueSelector(element.parentElement)} > ${stepTo(element)}` : ':root';
}

/** A short selector that matches this element alone, on the live page too. */
export const selectorOf = (element: Element): string => uniqueSelector(reachable(element));

/** A skill's file may have been edited, and a selector that does not parse only makes the skill stale. */
export function isSelector(selector: string, document: Document): boolean {
  try {
    document.body.matches(selector);
    return selector.trim() !== '';
  } catch {
    return false;
  }
}
