import { OFF_WORDS, ON_WORDS } from '../../language/lexicon.ts';
import { likenessIn, stemSet } from '../../language/words.ts';
import { lendObject, readParticle } from '../language/idioms.ts';
import { isVerb, MAKES_IT, phraseNumbers, type Term, termsOf } from '../language/terms.ts';
import { placeOf } from './pointers.ts';
import { STRENGTH, type Value, valuesOf } from './values.ts';

const [OFF, ON] = [stemSet(OFF_WORDS), stemSet(ON_WORDS)];
const CHANGING = stemSet('turn switch toggle enable disable activate deactivate tick untick uncheck set make mark');
const WEIGHTS = { filler: 0, light: 0.3, thing: 1, deed: 1.2 };

export const weightOf = ({ kind, exact }: Term): number => WEIGHTS[kind] + (exact ? 0.3 : 0);

export const isContent = ({ kind }: Term): boolean => kind === 'thing' || kind === 'deed';

/** How well a term is found among a control's stems. */
export const hit = (term: Term, stems: string[]): number =>
  term.kind === 'filler' ? 0 : likenessIn(term.stem, stems, term.exact);

/** A part of the goal that asks for something to be done. Each of its words is open until an action has served it. */
export class Wish {
  /** Its own words, and those with the background after them. */
  readonly own: string;
  readonly text: string;
  readonly terms: Term[];
  readonly values: Value[];
  readonly served = new Set<Term>();
  /** Left over once their phrase was carried out, as "job" is by the button "Pause poster". */
  readonly spent = new Set<Term>();
  /** The actions that served it, or were found to be done already. */
  deeds = 0;
  edits = 0;
  /** How many of several controls that it asks for have been worked. */
  parts = 0;
  /** What a figure such as "two more" came to when the page was first seen. */
  readonly totals = new Map<Term, number>();
  /** It is for each row that is left in view, as after "those under $20". */
  sweeps = false;
  /** Something has been done for it beyond opening a tab, a menu or a link. */
  acted = false;

  /** `background` may supply values, and asks for nothing. */
  constructor(text: string, background = '') {
    this.text = background ? `${text}\n${background}` : text;
    this.own = text;
    this.terms = termsOf(this.text);
    for (const term of this.terms) term.aside ||= term.start > text.length;
    // A wish that is nothing but a statement means what it says.
    const own = this.terms.filter(({ start }) => start < text.length);
    if (own.every(({ aside, kind }) => aside || kind === 'filler')) for (const term of own) term.aside = term.spared;
    lendObject(own);
    readParticle(text, own);
    this.values = valuesOf(this.text, this.terms);
  }

  isOpen = (term: Term): boolean => term.kind !== 'filler' && !this.served.has(term);

  before(term: Term): Term | undefined {
    return this.terms[this.terms.indexOf(term) - 1];
  }

  after(term: Term): Term | undefined {
    return this.terms[this.terms.indexOf(term) + 1];
  }

  /** The open words that ask for something. */
  get open(): Term[] {
    return this.terms.filter((term) => this.isOpen(term) && !term.aside && term.plain !== 'the');
  }

  get openDeed(): Term | undefined {
    return this.open.find(({ kind, barred }) => kind === 'deed' && !barred);
  }

  /** It asks for a setting to be changed, and so far things have only been opened. */
  get awaitsChange(): boolean {
    return !this.acted && this.hasVerb(CHANGING);
  }

  /** Without these it is not done: names, figures, places in a row, and what it gives as a value. */
  get needs(): Term[] {
    return this.open.filter(
      (term) =>
        !term.barred && (term.exact || (placeOf(term) !== undefined && term !== this.terms[0]) || this.isGiven(term)),
    );
  }

  /** Whether the term is part of what the goal says to call something, or to set it to. */
  isGiven(term: Term): boolean {
    const follows = ({ terms: [first] }: Value): string | undefined => this.before(first as Term)?.plain;
    const setsTo = this.terms.some(
      ({ plain, kind }) => kind !== 'thing' && /^(?:set|change|rename|update|switch)$/.test(plain),
    );
    return (
      term.kind === 'thing' &&
      this.values.some(
        (value) =>
          value.terms.includes(term) &&
          value.terms.every((other) => !this.served.has(other)) &&
          (value.strength === STRENGTH.dictated || (setsTo && follows(value) === 'to')),
      )
    );
  }

  /** A phrase's words, with the verb that it borrows from an earlier one: "remove the rice and the oats". */
  phrase(number: number): Term[] {
    const own = this.terms.filter(({ phrase, aside }) => phrase === number && !aside);
    const verb = this.terms.findLast(({ phrase, kind }) => phrase < number && kind === 'deed');
    if (own.some(({ kind }) => kind === 'deed')) return own;
    // In "mark A and B as read", A has the last words too.
    const as = this.terms.find(({ phrase, plain, quoted }) => phrase >= number && plain === 'as' && !quoted);
    const state = this.terms.filter(
      ({ phrase, start }) => phrase > number && phrase === as?.phrase && start > as.start,
    );
    return [...(verb ? [verb] : []), ...own, ...state];
  }

  hasVerb(stems: Set<string>): boolean {
    return this.terms.some((term) => term.kind !== 'thing' && !term.aside && isVerb(term) && stems.has(term.stem));
  }

  has(stems: Set<string>): boolean {
    return this.terms.some(({ stem, quoted, aside }) => !quoted && !aside && stems.has(stem));
  }

  /** Whether a switch that a phrase names is wanted on. `own` are the words of the switch's name. */
  wantsOn(number: number, own: Term[]): { on: boolean | 'as it is'; said: Term[] } {
    const spoken = this.values.flatMap(({ strength, terms }) => (strength >= STRENGTH.dictated ? terms : []));
    const signs = this.terms.filter(
      (term) =>
        !own.includes(term) &&
        !term.aside &&
        !(spoken.includes(term) && !spoken.includes(own[0] as Term)) &&
        !term.quoted,
    );
    const nearest = phraseNumbers(signs).sort((a, b) => Math.abs(a - number + 0.25) - Math.abs(b - number + 0.25));
    for (const phrase of nearest) {
      const words = signs.filter((term) => term.phrase === phrase);
      const [off = [], on = []] = [OFF, ON].map((set) => words.filter(({ stem }) => set.has(stem)));
      const refused = off.filter(({ plain }) => /^(?:dont|not|never)$/.test(plain));
      // "Don't turn it off", and "turn off A but not B".
      const offs = [...words, ...own.filter(({ kind }) => kind !== 'thing')].some(isVerb)
        ? off
        : signs.filter((term) => term.phrase <= phrase && OFF.has(term.stem));
      if (off.length) return { on: refused.length > 0 && refused.length < offs.length ? 'as it is' : false, said: off };
      if (words.some(({ plain, start }) => /^(?:keep|leave)$/.test(plain) && !MAKES_IT.test(this.text.slice(start))))
        return { on: on.length > 0 || 'as it is', said: on };
      if (on.length) return { on: true, said: on };
    }
    return { on: true, said: [] };
  }

  reopen(deed: Term): void {
    this.served.delete(deed);
    this.spent.clear();
  }

  serve(terms: Term[]): void {
    this.deeds++;
    this.parts = 0;
    for (const term of terms) this.served.add(term);
    if (this.openDeed || this.awaitsChange) return;
    // A verb that a later phrase borrowed has not dealt with its own.
    const things = terms.filter(({ kind }) => kind === 'thing');
    const [phrases, needs] = [
      new Set((things.length ? things : terms.filter(isContent)).map(({ phrase }) => phrase)),
      this.needs,
    ];
    for (const term of this.open) if (phrases.has(term.phrase) && !needs.includes(term)) this.spent.add(term);
  }
}
