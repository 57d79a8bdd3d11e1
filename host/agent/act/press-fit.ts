import { sumOf } from '../../../shared/collections.ts';
import { likeness, stemSet } from '../../language/words.ts';
import { DEEDS, LIGHT, type Term } from '../language/terms.ts';
import type { View, Widget } from '../view.ts';
import { CHOICES, destroys, isHarmless, refuses } from './controls.ts';
import { conflicts, explained, namesAnother, namesOtherRow, verbatim } from './matching.ts';
import { isPointer } from './pointers.ts';
import { hit, isContent, type Wish, weightOf } from './wish.ts';

/** What a word earns where the control's name does not have it, and what else counts for or against a control. */
const SCORES = { row: 0.8, section: 0.5, servedWord: 0.5, wholeCell: 0.4, fresh: 0.2, basket: 1, unexplained: -0.6 };

const PLAIN_NAMES = stemSet('details more info now');

const SWITCHES = stemSet('turn enable activate');

const REFUSALS = stemSet('no not dont never keep cancel back close stay undo decline dismiss');

const FORMAT = /\b(?:pdf|csv|xlsx?|zip|json)\b/i;

export const wantsToBuy = (deed?: Term): boolean => deed !== undefined && likeness(deed.stem, 'buy') > 0;

/** How a control answers to one phrase of a wish. */
export class PressFit {
  readonly #wish: Wish;
  readonly #widget: Widget;
  /** The phrase's words, and of those the ones that it may still serve. */
  readonly #terms: Term[];
  readonly #open: Term[];
  readonly #deed?: Term;
  readonly #named: Term[];
  readonly serves: Term[];
  /** The open words that neither it nor the page's setting accounts for. */
  readonly #strays: Term[];
  /** It puts into the basket what is to be bought. */
  readonly #carts: boolean;

  constructor(wish: Wish, widget: Widget, phrase: number, setting: Term[]) {
    [this.#wish, this.#widget, this.#terms] = [wish, widget, wish.phrase(phrase)];
    // What a phrase left over may name an entry of the menu that it opened, but not the "Cancel" beside its result.
    const takesLeftovers =
      widget.fresh &&
      (isHarmless(widget) || widget.role === 'menuitem' || explained(widget.stems.name.slice(0, 1), wish.terms) === 1);
    this.#open = this.#terms.filter(
      (term) => term.phrase === phrase && wish.isOpen(term) && (takesLeftovers || !wish.spent.has(term)),
    );
    this.#deed = this.#terms.find(({ kind }) => kind === 'deed');
    this.#carts = widget.purpose === 'add-to-cart' && wantsToBuy(this.#deed);
    this.#named = this.#terms.filter((term) => this.#inName(term));
    this.serves = this.#open.filter((term) => this.#inName(term) || this.#inPlace(term));
    this.#strays = this.#open.filter(
      (term) => term.kind === 'thing' && !isPointer(term) && !this.serves.includes(term) && !setting.includes(term),
    );
  }

  /** The link "Orders" buys nothing. */
  #inName(term: Term): number {
    const { role, name, stems } = this.#widget;
    const isNoun =
      term.kind === 'deed' && role === 'link' && wantsToBuy(term) && !name.toLowerCase().startsWith(`${term.plain} `);
    return isNoun ? 0 : hit(term, stems.name);
  }

  #inPlace(term: Term): number {
    const { row, section } = this.#widget.stems;
    return term.kind === 'thing' ? Math.max(SCORES.row * hit(term, row), SCORES.section * hit(term, section)) : 0;
  }

  /** Its name, or its row of a table, has one of the phrase's things. A heading over it does not count. */
  get #namesThing(): boolean {
    const { stems, cells } = this.#widget;
    return this.#terms.some(
      (term) => term.kind === 'thing' && hit(term, [...stems.name, ...(cells.length ? stems.row : [])]),
    );
  }

  /** It serves an open word, and the words name it: by its own name, or by its row if that name says nothing. */
  get answers(): boolean {
    const [wish, { stems, fresh }, named, deed] = [this.#wish, this.#widget, this.#named, this.#deed];
    const isBare = !this.#terms.some((term) => isContent(term) && !isPointer(term));
    const isPlain = this.#carts || (!deed && stems.name.every((stem) => LIGHT.has(stem) || PLAIN_NAMES.has(stem)));
    const isPlainRow = isPlain && this.#widget.cells.length > 0 && this.#open.some(isPointer);
    const serves =
      this.serves.some(isContent) ||
      (isBare && this.serves.length > 0) ||
      ((named.length > 0 || isPlainRow) && (wish.sweeps || this.#open.some(isPointer)));
    const isNamed =
      isPlainRow ||
      named.some((term) => isContent(term) && (wish.isOpen(term) || term === deed)) ||
      (named.length > 0 && explained(stems.name, this.#terms) === 1) ||
      (isPlain && this.serves.some((term) => hit(term, stems.row)));
    // Once its own deed is done, a phrase has it done again only by a control that has appeared since.
    const repeats =
      deed && deed.phrase === this.#terms.at(-1)?.phrase && wish.served.has(deed) && named.includes(deed) && !fresh;
    return serves && isNamed && !repeats && (this.#carts || !this.#isUnasked());
  }

  /** Its name opens with a deed that the goal does not ask for, as "Cancel booking" does for "the booking". */
  #isUnasked(): boolean {
    const [widget, terms] = [this.#widget, this.#terms];
    const { name } = widget.stems;
    // What is taken "out of the trash" is not to be trashed.
    const isSource = ({ start }: Term): boolean =>
      /\b(?:out of|from) (?:the |my )?$/i.test(this.#wish.text.slice(0, start));
    // "A copy" asks for "Duplicate", but "my order" for no "Pay", and "send it back" for no "Back".
    const mayAsk = (term: Term): boolean =>
      term.kind !== 'thing' ||
      term.exact ||
      (refuses(widget)
        ? terms.length < 4
        : term.stem === name[0] || !DEEDS.has(term.stem) || /\ban? $/i.test(this.#wish.text.slice(0, term.start)));
    if (terms.some((term) => hit(term, name.slice(0, 1)) && mayAsk(term) && !isSource(term))) return false;
    if (refuses(widget) && !terms.some((term) => REFUSALS.has(term.stem) && (mayAsk(term) || term.stem !== 'back')))
      return true;
    const hasDeed = this.#deed !== undefined && this.#named.includes(this.#deed);
    return DEEDS.has(name[0] ?? '') && (destroys(widget) || !(isHarmless(widget) || hasDeed));
  }

  /** A name or a value of the phrase would be left open, and the press is one that could not be taken back. */
  isPremature(view: View): boolean {
    const [wish, widget] = [this.#wish, this.#widget];
    const lacking = wish.needs.filter((term) => this.#strays.includes(term));
    if (!lacking.length) return false;
    const otherFigure = widget.stems.name.some(
      (stem) => /\d/.test(stem) && !wish.terms.some((term) => term.stem === stem),
    );
    if (otherFigure && !this.serves.some(({ exact }) => exact)) return true;
    const pointsAway = lacking.some((term) => !wish.isGiven(term) && namesAnother(view, term, widget));
    return !isHarmless(widget) && (pointsAway || wish.edits > 0 || widget.purpose === 'submit' || destroys(widget));
  }

  /** It stands in a row, and the words are of another row. */
  isAmiss(view: View): boolean {
    const widget = this.#widget;
    const things = this.#open.filter(
      (term) => term.kind === 'thing' && !this.serves.includes(term) && !this.#wish.isGiven(term),
    );
    if (this.#wish.sweeps || this.#open.some(isPointer) || isHarmless(widget)) return false;
    const isInRow = (term: Term): boolean =>
      view.widgets.some(({ cells, stems }) => cells.length && hit(term, stems.row));
    // What is to be destroyed has a row, and this control is for the whole page.
    const isWholesale = destroys(widget) && !widget.cells.length && !widget.fresh && !view.modal && !this.#wish.deeds;
    if (isWholesale && !this.#namesThing && things.some(isInRow)) return true;
    return namesOtherRow(view, things, this.serves, widget);
  }

  /** The goal and the control each speak of something that the other does not. */
  isDoubtful(view: View): boolean {
    const [wish, widget] = [this.#wish, this.#widget];
    const { name, row } = widget.stems;
    // An unknown word before the thing may be a verb.
    const opensOddly =
      widget.role === 'button' &&
      name.length > 1 &&
      !LIGHT.has(name[0] ?? '') &&
      !explained(name.slice(0, 1), wish.terms) &&
      !this.#named.some(({ kind, exact }) => kind === 'deed' || exact);
    if (opensOddly && !this.#carts && !isHarmless(widget)) return true;
    if (
      conflicts(
        wish,
        widget,
        this.serves.filter((term) => this.#named.includes(term)),
      )
    )
      return true;
    if (!this.#strays.length || this.#carts || wish.sweeps || this.#open.some(isPointer)) return false;
    const hasTabs = view.widgets.some(({ role }) => role === 'tab');
    if (hasTabs && destroys(widget) && !widget.fresh && !this.#namesThing) return true;
    const isLinked = this.#terms.some(
      (term) => term.kind === 'thing' && (this.#inPlace(term) || this.#named.includes(term)),
    );
    const isElsewhere = this.#strays.some((term) => namesAnother(view, term, widget));
    // After the verb, a word such as "order" is a noun.
    const isDeed = (stem: string, at: number): boolean => DEEDS.has(stem) && (!at || /\band\b|&/.test(widget.name));
    const objects = name.filter((stem, at) => !isDeed(stem, at) && !LIGHT.has(stem) && !PLAIN_NAMES.has(stem));
    const otherObject =
      objects.length > 0 && explained(objects, wish.terms) < 0.3 && this.serves.filter(isContent).length < 2;
    return otherObject || (row.length > 0 && !isLinked && (destroys(widget) || isElsewhere));
  }

  /** "Send a reminder" is done by the button "Remind", though no word of that is "send", and a download by "PDF". */
  get deeds(): Term[] {
    const [first = ''] = this.#widget.stems.name;
    const isFile = FORMAT.test(this.#widget.name) && (this.#widget.role === 'link' || this.#widget.cells.length > 0);
    if (this.#deed && isFile && hit(this.#deed, ['download'])) return [this.#deed];
    const isVerb =
      DEEDS.has(first) && !isHarmless(this.#widget) && !this.#carts && this.serves.some((term) => hit(term, [first]));
    return this.#deed && isVerb && !this.serves.includes(this.#deed) && !wantsToBuy(this.#deed) ? [this.#deed] : [];
  }

  get score(): number {
    const { stems, fresh, cells } = this.#widget;
    const gain = sumOf(this.serves, (term) => weightOf(term) * Math.max(this.#inName(term), this.#inPlace(term)));
    const echo = sumOf(this.#named, (term) => (this.#open.includes(term) ? 0 : SCORES.servedWord * weightOf(term)));
    const placed = this.serves.filter((term) => !this.#named.includes(term));
    const telling = stems.name.filter((stem) => !SWITCHES.has(stem));
    return (
      gain +
      echo +
      (this.#carts
        ? SCORES.basket
        : SCORES.unexplained * (1 - explained(telling.length ? telling : stems.name, this.#wish.terms))) +
      (cells.some((cell) => cell.length > 0 && explained(cell, placed) === 1) ? SCORES.wholeCell : 0) +
      (fresh ? SCORES.fresh : 0) +
      (CHOICES.test(this.#widget.role) ? verbatim(this.#wish, this.#widget.name) : 0)
    );
  }
}
