/** Carries out the deeds of a test: by the agent, but for the few that name no control. */

import { upTo } from '../../../shared/collections.ts';
import { fail, hasCode } from '../../../shared/failure.ts';
import { sleep } from '../../../shared/waiting.ts';
import { NUMBER_WORDS } from '../../../shared/words.ts';
import { sends } from '../../agent/act/controls.ts';
import { Errand } from '../../agent/act/errand.ts';
import type { Move } from '../../agent/act/move.ts';
import { click } from '../../agent/act/move.ts';
import { perform } from '../../agent/act/perform.ts';
import { Wish } from '../../agent/act/wish.ts';
import { takeAddresses } from '../../agent/language/addresses.ts';
import { clausesOf } from '../../agent/language/clauses.ts';
import type { Run } from '../../agent/run.ts';
import { lookAt } from '../../agent/view.ts';
import { backgroundFor } from './feedback.ts';
import type { Onlooker } from './onlooker.ts';

const LEAD = '^(?:(?:and|then|now|please),? )*';
const RELOADS = new RegExp(`${LEAD}(?:reload|refresh)(?: (?:the |this )?(?:page|tab|browser|app|it))?\\W*$`, 'i');
const GOES_BACK = new RegExp(`${LEAD}(?:go|navigate) (back|forward)\\W*$`, 'i');
const OPENS_PATH = new RegExp(
  `${LEAD}(?:(?:go|navigate|head|browse|return)(?: back)? to|open|visit|load) (?:the )?["'“]?([/#][^\\s"'”]*?)["'”]?(?: page)?[.,]?$`,
  'i',
);
const WAITS = new RegExp(`${LEAD}wait (?:for )?(\\d+) ?s(?:ec(?:ond)?s?)?\\W*$`, 'i');
const PRESSES_KEY = new RegExp(`${LEAD}(?:press|hit) (?:the )?(enter|escape|tab)(?: key)?\\W*$`, 'i');
const SUBMITS = new RegExp(
  `${LEAD}(?:submit|send)(?: (?:it|(?:the|an?) (?:\\w+ ){0,2}form))?(?: (?:empty|blank|as it is|with (?:no|empty|blank|nothing)\\b.*|without .*))?\\W*$`,
  'i',
);
const LEAVES_BLANK = new RegExp(`${LEAD}leave [\\w ]+ (?:blank|empty)\\W*$`, 'i');
const TIMES = new RegExp(` (?:(twice)|(\\d\\d?|${NUMBER_WORDS.join('|')}) times)(?=\\W*$)`, 'i');

/** A deed's clauses, with one that is asked for several times written out. */
export const stepsOf = (text: string): string[] =>
  text
    .replace(/ \(([^()]*\bHIDDEN\d[^()]*)\)/, ', $1')
    .split(/(?:[,.;]|,? and|,? then) (?=(?:then )?(?:wait|reload|refresh)\b[^"'“”]*$)/i)
    .flatMap((part) => clausesOf(part))
    .flatMap(({ text: clause }) => {
      const [, twice, times = '1'] = TIMES.exec(clause) ?? [];
      const count = twice ? 2 : Number(times) || NUMBER_WORDS.indexOf(times.toLowerCase());
      return Array<string>(count).fill(clause.replace(TIMES, ''));
    });

const WRONG =
  /\b(?:an?|the) (?:wrong|incorrect|invalid|bad) (password|e-?mail)(?: address)?(?=\s*(?:[,.;]|$)| (?:and|then|should|must|shows|gives|is|fails)\b)/gi;

/** Any value will do for "a wrong password", so one is supplied. */
export const withWrongValues = (goal: string): string =>
  goal.replace(WRONG, (said, noun: string, at: number) => {
    const isValue = /\b(?:with|using|enter(?:ing)?|typ(?:e|ing)|and) $/i.test(goal.slice(0, at));
    return isValue ? (/^p/i.test(noun) ? 'password "Not-th3-right-one"' : 'email "not-an-address"') : said;
  });

const isOwn = (step: string): boolean =>
  [RELOADS, GOES_BACK, OPENS_PATH, WAITS, PRESSES_KEY, LEAVES_BLANK].some((pattern) => pattern.test(step));

export class Doer {
  /** The page was loaded anew since the last expectations. */
  reloaded = false;
  readonly #run: Run;
  readonly #onlooker: Onlooker;
  readonly #secrets: string[];
  /** Words of the deeds that nothing on any page answered to. */
  readonly unheeded: string[] = [];
  #errand: Errand;
  #wishes = new Map<string, Wish>();
  #last?: Wish;

  constructor(run: Run, onlooker: Onlooker, secrets: string[]) {
    [this.#run, this.#onlooker, this.#secrets, this.#errand] = [run, onlooker, secrets, new Errand(run, secrets)];
  }

  /** What was entered is left unsent, until a later step or `send` asks for that. */
  async do(step: string, later: string[]): Promise<void> {
    const run = this.#run;
    const { sites, rest } = takeAddresses(step);
    const [path, seconds, key] = [OPENS_PATH, WAITS, PRESSES_KEY].map((pattern) => pattern.exec(step)?.[1]);
    const address = RELOADS.test(step)
      ? 'reload'
      : (GOES_BACK.exec(step)?.[1]?.toLowerCase() ?? (path && new URL(path, run.url).href) ?? sites[0]);
    if (address) await this.#open(address);
    if (seconds) await sleep(Number(seconds) * 1_000, run.context.signal);
    if (key)
      await this.#make({
        action: 'press',
        value: key[0]?.toUpperCase() + key.slice(1).toLowerCase(),
        serves: [],
        score: 1,
      });
    if (isOwn(step) || !/[\p{L}\p{N}]/u.test(rest) || (SUBMITS.test(step) && (await this.#submit()))) return;

    const wish = this.#wishOf(rest);
    const others = upTo(later, (each) => isOwn(each) || each === step).map((each) => this.#wishOf(each));
    await this.#errand.fulfil(wish, [...others, new Wish('then')]);
    this.unheeded.push(...this.#errand.unheeded.splice(0));
    this.#wishes.delete(rest);
    this.#last = wish;
  }

  /** Presses the button that puts the last entries into effect, if they have one and it was not pressed. */
  async send(): Promise<void> {
    const wish = this.#last;
    this.#last = undefined;
    if (wish?.edits) await this.#errand.fulfil(wish, []);
  }

  #wishOf(text: string): Wish {
    const wish = this.#wishes.get(text) ?? new Wish(text, backgroundFor(text, this.#run.hints));
    this.#wishes.set(text, wish);
    return wish;
  }

  /** The page that follows owes nothing to what was entered before. */
  #startAfresh(): void {
    [this.#errand, this.#last] = [new Errand(this.#run, this.#secrets), undefined];
  }

  async #open(url: string): Promise<void> {
    const run = this.#run;
    await this.send();
    const page = await run.step('browser_navigate', `open ${url}`, () =>
      run.call('browser_navigate', { url, observe: false }),
    );
    if (page instanceof Error && !hasCode(page, 'http_error')) throw page;
    [this.#onlooker.typed, this.reloaded] = [[], true];
    this.#startAfresh();
  }

  async #make(move: Move): Promise<void> {
    const receipt = await perform(this.#run, move);
    if (receipt instanceof Error) throw receipt;
    if (receipt.outcome === 'no_effect' && move.value !== 'Tab')
      fail('not_reached', 'The page did not respond to it.', 'Look at the page; it may want something else first.');
    if (receipt.dialog) await perform(this.#run, { action: 'accept', serves: [], score: 1 });
    this.#startAfresh();
  }

  /** "Submit the form" means the only button that sends one, whatever it is called. */
  async #submit(): Promise<boolean> {
    const { widgets } = await lookAt(this.#run, 'submit');
    const [widget, other] = widgets.filter((each) => sends(each) && each.purpose !== 'search');
    if (!widget || other || widget.flags.has('disabled')) return false;
    await this.#make({ ...click(widget), commits: true });
    return true;
  }
}
