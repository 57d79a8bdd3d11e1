/** Whether something on a page is where a goal says: under a label, in a row, in a list or under a heading. */
import { ANY_HEADING, HEADINGS } from '../../../../shared/reading/dom.ts';
import { isSeen, seenAll, seenText } from '../../../../shared/reading/snapshot.ts';
import { FILLERS } from '../../../language/lexicon.ts';
import { likenessIn, stemsOf, type Word, wordsOf } from '../../../language/words.ts';
import { DIALOG, FIELD, LIST, PIECE, ROLE, ROW, whole } from '../language/wording.ts';
import { ancestry, blockOf, CHROME, CONTROLS, lineOf, namesOf, ROWS } from './lines.ts';

export const DIALOGS = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal';
const TELLING = /\d|..ed$|^(?:red|green|blue|yellow|gr[ae]y|bold|done|active|second|third)$/;
const LABEL_CHARS = 40;
const UNTELLING = whole(
  `${PIECE}|${ROW}|${LIST}|${FIELD}|${ROLE}|first|last|top|bottom|title|header|footer|main|sidebar|nav(?:igation)?`,
);

const isTwin = (a: Element, b: Element): boolean =>
  a !== b && a.localName === b.localName && a.className === b.className;

/** A row by its markup, or one of the like children of a list that is made of plain elements. */
export const rowOf = (element: Element): Element | undefined =>
  element.closest(CHROME)
    ? undefined
    : (element.closest(ROWS) ??
      ancestry(element).find(
        (each) =>
          /\b(?:list|items|results|rows|todos|grid|cards)\b/i.test(namesOf(each.parentElement ?? each)) ||
          (each.className && [...(each.parentElement?.children ?? [])].some((other) => isTwin(each, other))),
      ));

function isAtEnd(element: Element, end: 0 | -1): boolean {
  const row = rowOf(element);
  const rows = [...(row?.parentElement?.children ?? [])].filter(
    (each) => isSeen(each) && each.localName === row?.localName,
  );
  return (
    row !== undefined && rows.filter((each) => each.localName !== 'tr' || each.querySelector('td')).at(end) === row
  );
}

const inside = (css: string) => (element: Element) => element.closest(css) !== null;

/** What a noun asks of the markup. */
const SHAPES: [RegExp, (element: Element) => boolean][] = [
  [whole(`${LIST}|rows?`), (element) => rowOf(element) !== undefined],
  [whole('first|top'), (element) => isAtEnd(element, 0)],
  [whole('last|bottom'), (element) => isAtEnd(element, -1)],
  [whole('headings?'), inside(ANY_HEADING)],
  [
    whole('title|header'),
    (element) =>
      inside(`${HEADINGS}, header, th`)(element) || /title/i.test(namesOf(element) + seenText(lineOf(element))),
  ],
  [whole('footer'), inside('footer, [role=contentinfo], tfoot')],
  [whole('sidebar|nav(?:igation)?'), inside('aside, nav, [role=navigation], [class*=sidebar]')],
  [whole(DIALOG), inside(DIALOGS)],
  [whole('buttons?|links?|tabs?'), inside(CONTROLS)],
];

const has = (text: string, word: Word): boolean => likenessIn(word.stem, stemsOf(text), /\d/.test(word.stem)) > 0;

/** A line's text without its controls', but for one that holds the element: "Add to cart" puts nothing in the cart. */
const wordsRound = (element: Element, line: Element): string =>
  seenAll(line, CONTROLS)
    .filter((control) => !control.contains(element) && control.localName !== 'a')
    .reduce((text, control) => text.replace(seenText(control), ' '), seenText(line));

/** The heading of a cell's column, or the short block before one that holds nothing but a value. */
function labelOf(element: Element): string {
  const block = blockOf(element);
  const cells = [...(block.parentElement?.children ?? [])];
  const head = block.localName === 'td' ? block.closest('table')?.querySelector('tr') : undefined;
  if (head) return head.querySelector('td') ? '' : seenText(head.children[cells.indexOf(block)] ?? head);
  const before = cells.slice(0, cells.indexOf(block)).findLast(isSeen);
  const text = before && seenText(block) === seenText(element) && !block.matches(ROWS) ? seenText(before) : '';
  return text.length <= LABEL_CHARS && !/\d|: \S/.test(text) ? text : '';
}

function headingOver(element: Element): string {
  for (const each of ancestry(element))
    for (let before = each.previousElementSibling; before; before = before.previousElementSibling) {
      const css = `${HEADINGS}, caption, legend`;
      const heading = before.matches(css) ? before : before.matches('header') && before.querySelector(css);
      if (heading && isSeen(heading)) return seenText(heading);
    }
  return '';
}

export class Place {
  /** The words that the page would have to have. The last is the one that the others describe. */
  readonly names: Word[];
  readonly #words: Word[];

  constructor(text: string) {
    this.#words = wordsOf(text).filter(({ plain }) => !FILLERS.has(plain));
    this.names = this.#words.filter(({ plain }) => !UNTELLING.test(plain));
  }

  says(source: string): boolean {
    return this.#words.some(({ plain }) => whole(source).test(plain));
  }

  /** Its names that a page has anywhere, in its text or in its markup. Figures and qualities always count. */
  known(root: Element): Word[] {
    if (!this.names.length) return [];
    const stems = [
      ...new Set(
        stemsOf(
          `${seenText(root)} ${[...root.querySelectorAll('[id], [class], [aria-label]')].map(namesOf).join(' ')}`,
        ),
      ),
    ];
    return this.names.filter(({ stem, plain }) => TELLING.test(plain) || likenessIn(stem, stems) > 0);
  }

  isNamedIn(text: string, names = this.names): boolean {
    return names.every((word) => has(text, word));
  }

  fits(element: Element): boolean {
    return SHAPES.every(([noun, test]) => !this.#words.some(({ plain }) => noun.test(plain)) || test(element));
  }

  /** Whether what stands over an element goes by the names. */
  covers(element: Element, names: Word[], near = ''): boolean {
    return this.isNamedIn(`${near} ${ancestry(element).map(namesOf).join(' ')} ${headingOver(element)}`, names);
  }

  holds(element: Element, names: Word[]): boolean {
    return (
      this.fits(element) && this.covers(element, names, `${wordsRound(element, lineOf(element))} ${labelOf(element)}`)
    );
  }

  /** A figure must be the one that its label stands by: in "Subtotal $12 Total $17", $12 is not the total. */
  labels(element: Element, figure: RegExp, names: Word[]): boolean {
    const head = names.findLast(({ stem }) => !/\d/.test(stem));
    if (!head) return true;
    const [before = '', ...others] = wordsRound(element, lineOf(element)).split(figure);
    const beside = `${before.replace(/^.*\d/s, '')} ${others.join(' ').replace(/^.*\d.*$/s, '')}`;
    const isAlone = seenText(blockOf(element)).replace(figure, '').search(/\d/) < 0;
    const called = [element, ...(isAlone ? [blockOf(element)] : [])].map(namesOf).join(' ');
    const rowName = isAlone ? element.closest('tr')?.firstElementChild : undefined;
    const column = names.length > 1 ? labelOf(element) : '';
    // In "the price of milk", one word names the row and another the column.
    if (column && rowName && this.isNamedIn(seenText(rowName), [head])) return names.some((word) => has(column, word));
    return has(`${beside} ${labelOf(element)} ${called} ${rowName ? seenText(rowName) : ''}`, head);
  }
}
