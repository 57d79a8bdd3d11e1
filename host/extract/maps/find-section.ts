import { fail } from '../../../shared/failure.ts';
import { ANY_HEADING } from '../../../shared/reading/dom.ts';
import { measure } from '../../../shared/reading/records/measure.ts';
import { noiseAround } from '../../../shared/reading/records/noise.ts';
import { mainRegion, noiseRegions } from '../../../shared/reading/regions/regions.ts';
import { headingsIn, headingText, sectionOf } from '../../../shared/reading/regions/sections.ts';
import { isSelector, selectorOf } from '../../../shared/reading/selector.ts';
import { isSeen, seenText } from '../../../shared/reading/snapshot.ts';
import { clip, fold } from '../../../shared/text.ts';

export interface Section {
  name: string;
  selector: string;
  nodes: Node[];
}

const MOST_NAMED = 30;

/** Pages set quotes and dashes that no keyboard has. */
const plain = (name: string): string =>
  fold(name.normalize('NFKC'))
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\p{Pd}/gu, '-');

/** A heading stands for its section. */
export const sectionAt = (element: Element, name: string): Section => ({
  name: element.matches(ANY_HEADING) ? headingText(element) : name,
  selector: selectorOf(element),
  nodes: element.matches(ANY_HEADING) ? sectionOf(element) : [element],
});

function together(elements: Element[], name: string, selector?: string): Section | undefined {
  const all = new Set(elements);
  const isInner = ({ parentElement }: Element): boolean =>
    parentElement !== null && (all.has(parentElement) || isInner(parentElement));
  const sections = elements.filter((element) => !isInner(element));
  const [first, second] = sections;
  if (!first || !second) return first && sectionAt(first, name);
  const nodes = new Set(sections.flatMap((each) => (each.matches(ANY_HEADING) ? sectionOf(each) : [each])));
  return { name, selector: selector ?? sections.map(selectorOf).join(', '), nodes: [...nodes] };
}

function bySelector(document: Document, selector: string): Section | undefined {
  const matches = isSelector(selector, document) ? [...document.querySelectorAll(selector)] : [];
  if (matches.length && !matches.some(isSeen))
    fail('hidden', 'What the selector matches cannot be seen.', 'Open or reveal it first.');
  return together(matches.filter(isSeen), selector, selector);
}

/** Elements that the page gives a name: headings, labelled regions, captioned tables. */
function namedParts(body: Element): { name: string; element: Element }[] {
  const labelled = [
    ...body.querySelectorAll('[aria-label]:not(a, button, input, img, svg), caption, legend, summary'),
  ].filter((each) => measure(each).chars && isSeen(each));
  return [
    ...headingsIn(body).map((element) => ({ name: headingText(element), element })),
    ...labelled.map((each) =>
      each.hasAttribute('aria-label')
        ? { name: each.getAttribute('aria-label') ?? '', element: each }
        : { name: seenText(each), element: each.parentElement ?? each },
    ),
  ];
}

function byName(body: Element, fits: (name: string) => boolean): Section | undefined {
  const all = namedParts(body).filter(({ name }) => fits(plain(name)));
  const own = all.filter(({ element }) => !noiseAround(element, body));
  const found = (own.length ? own : all).filter(
    ({ element }, _, among) => !among.some((other) => other.element !== element && other.element.contains(element)),
  );
  const [only, another] = found;
  if (!another || another.element === only?.element) return only && sectionAt(only.element, only.name);
  const choices = found.slice(0, MOST_NAMED).map(({ name, element }) => `${clip(name, 80)}: ${selectorOf(element)}`);
  return fail('ambiguous', `${found.length} regions have that name.`, 'Give the selector of one.', choices.join('\n'));
}

/** The region of a name or a selector. A whole name comes before a selector, and that before a part of a name. */
export function findSection(document: Document, given: string): Section {
  const { body } = document;
  const [, selector] = /^css\s*=\s*(.*)$/is.exec(given) ?? [];
  if (selector !== undefined && !isSelector(selector, document))
    fail(
      'invalid_argument',
      `${JSON.stringify(clip(selector, 100))} is not a CSS selector.`,
      'Correct it, or give a heading.',
    );
  const wanted = plain(given.replace(/^#+ /, ''));
  const noise = noiseRegions(body);
  const found =
    selector !== undefined
      ? bySelector(document, selector)
      : wanted === 'main'
        ? sectionAt(mainRegion(body).element, 'main')
        : (byName(body, (name) => name === wanted) ??
          together(
            noise.filter(({ kind }) => kind === wanted).map(({ element }) => element),
            wanted,
          ) ??
          bySelector(document, given) ??
          byName(body, (name) => wanted !== '' && name.includes(wanted)));
  const names = (): string[] => [
    ...new Set(['main', ...noise.map(({ kind }) => kind), ...namedParts(body).map(({ name }) => clip(name, 80))]),
  ];
  return (
    found ??
    fail(
      'not_found',
      'No region has that name or selector.',
      'Give one of these names, or see browser_analyze_page.',
      names().slice(0, MOST_NAMED).join('\n'),
    )
  );
}
