import { upTo } from '../../../shared/collections.ts';
import { fail } from '../../../shared/failure.ts';
import { quotationsIn } from '../../agent/language/terms.ts';
import { Interruption, type Run } from '../../agent/run.ts';
import { Doer, stepsOf } from './deeds.ts';
import { heeding } from './feedback.ts';
import type { Judge } from './judge.ts';
import { type Claim, claimOf } from './language/claims.ts';
import { deed, expectation, type Part } from './language/parts.ts';
import { scriptOf } from './language/script.ts';
import { FIELD, within } from './language/wording.ts';
import type { Onlooker } from './onlooker.ts';
import { complains } from './proof/lines.ts';
import { type Deeds, HOW_TO_WORD, quoted } from './reading.ts';

const ADDS = /\b(?:add|create|post)\b/i;
const TYPES = /^(?:then )?(?:type|enter|fill)\b/i;
const MEANS_OUTAGE =
  /\b(?:(?:status|code|http|error|an?) (?:5\d\d|404)(?![.,]\d)(?= ?(?:error|page|response|status|\W*$))|not found|server error|outage|offline|unavailable)\b/i;

/** The test has failed, as against one that could not be carried out. */
export class Disproof extends Error {}

/** A deed at the end is expected to work. */
function inSteps(parts: Part[]): Part[] {
  const steps = parts.flatMap((part) => (part.kind === 'deed' ? stepsOf(part.text).map(deed) : part));
  return steps.at(-1)?.kind === 'deed' ? [...steps, expectation('it works')] : steps;
}

/** The words of the parts at the start that are of this kind. */
const leading = (parts: Part[], kind: Part['kind']): string[] =>
  upTo(parts, (part) => part.kind !== kind).map(({ text }) => text);

/** Goes through a goal's deeds and expectations in order. It ends in a `Disproof` unless each is done or proved. */
export class Trial {
  readonly #proved: string[] = [];
  readonly #run: Run;
  readonly #onlooker: Onlooker;
  readonly #judge: Judge;
  readonly #doer: Doer;
  readonly #done: string[] = [];
  readonly #claims: Claim[] = [];
  #left: Part[] = [];

  constructor(run: Run, onlooker: Onlooker, judge: Judge, secrets: string[]) {
    [this.#run, this.#onlooker, this.#judge, this.#doer] = [run, onlooker, judge, new Doer(run, onlooker, secrets)];
  }

  /** The deed that is under way. */
  get doing(): string | undefined {
    return leading(this.#left, 'deed')[0];
  }

  /** What was proved, for a test that has passed. */
  get summary(): string {
    const words = [...new Set(this.#doer.unheeded)].join(', ');
    return `Held: ${this.#proved.join('; ')}.${words && ` No control or text answered to: ${words}.`}`;
  }

  /** `refresh` fetches new comments. */
  async hold(goal: string, refresh: () => Promise<void>): Promise<void> {
    this.#left = inSteps(scriptOf(goal));
    const unclear = this.#left.find(
      ({ kind, text }) => kind === 'expectation' && claimOf(text, 'it').kind === 'unclear',
    );
    if (unclear) throw new Disproof(`No assert can state ${quoted(unclear.text)}. ${HOW_TO_WORD}.`);
    if (!this.#left.length) fail('invalid_argument', 'The goal has no words.', 'Say what to do and what to expect.');

    do {
      await this.#next().catch((error) => (error instanceof Interruption ? undefined : Promise.reject(error)));
      await refresh();
      await this.#takeIn();
    } while (this.#left.length);
    await this.#requireNoFault();
  }

  async #next(): Promise<void> {
    const [step, ...later] = leading(this.#left, 'deed');
    if (step === undefined) return this.#prove(leading(this.#left, 'expectation'));
    await this.#doer.do(step, later);
    this.#done.push(step);
    this.#left.shift();
  }

  async #takeIn(): Promise<void> {
    const run = this.#run;
    run.listen();
    for (const text of run.heard.splice(0)) {
      await run.emit({ type: 'said', text });
      this.#left = inSteps(heeding(this.#left, text));
    }
  }

  /** "It" is the last thing that the deeds named, and "they" are all of them. */
  #claimsOf(said: string): Claim[] {
    const { values, row } = this.#onlooker;
    const shown = (text: string): boolean => !/^HIDDEN\d/.test(text);
    const named = (text: string): string[] =>
      quotationsIn(text)
        .map(([start, end]) => text.slice(start, end))
        .filter(shown);
    const last = this.#done.at(-1) ?? '';
    const isTyped = (value: string): boolean => shown(value) && this.#done.some((text) => text.includes(value));
    const [typed, own] = [
      values.filter(isTyped),
      named(last).filter((text) => !/\b(?:click|press)\b/i.test(last) && text),
    ];
    const object = /^\w+ (?:the )?(\p{Lu}\S*(?: \p{Lu}\S*)*) (?:to|from|in)\b/u.exec(last)?.[1];
    const it =
      own[0] ??
      typed.findLast((value) => last.includes(value)) ??
      object ??
      (/\bit\b|^\w+ \w+\W*$/i.test(last) ? typed.at(-1) : undefined) ??
      /\b\d{2,}\b/.exec(last)?.[0] ??
      row ??
      typed.at(-1);
    const claims = (/^(?:they|both)\b/i.test(said) && typed.length ? typed : [it]).map((each) => claimOf(said, each));
    // That adding something works means that it is there, whatever the page says of it.
    const isAdded = claims[0]?.kind === 'works' && ADDS.test(last) && it && typed.length === 1 && typed[0] === it;
    return isAdded ? [{ ...claimOf('it appears', it), said }] : claims;
  }

  async #prove(expected: string[]): Promise<void> {
    const claims = expected.flatMap((said) => this.#claimsOf(said));
    const deeds: Deeds = { text: this.#done.join(', '), reloaded: this.#doer.reloaded };
    const unclear = claims.find(({ kind }) => kind === 'unclear');
    if (unclear) throw new Disproof(`No assert can state ${quoted(unclear.said)}. ${HOW_TO_WORD}.`);
    // "Type it, and check that Save is enabled" must not press Save.
    const isOfControls = claims.every(({ kind, said }) => kind === 'state' || within(FIELD).test(said));
    const waits = this.#left.length > expected.length && TYPES.test(this.#done.at(-1) ?? '');
    if (!isOfControls && !waits && !(await this.#judge.areMet(claims, deeds))) await this.#doer.send();
    const [stray] = this.#doer.unheeded;
    if (stray && claims.some(({ kind }) => kind === 'works'))
      throw new Disproof(`Nothing answered to ${quoted(stray)}, so it cannot be told that it works. ${HOW_TO_WORD}.`);
    const lines: string[] = [];
    let isAnyNew = false;
    for (const claim of claims) {
      const { why, isNew, lines: own = [] } = await this.#judge.prove(claim, deeds);
      if (why) throw new Disproof(`Expected ${quoted(claim.said)}, but ${why}.${await this.#faultNote()}`);
      lines.push(...own);
      isAnyNew ||= Boolean(isNew);
      const isVague = claim.kind === 'works' || claim.kind === 'confirmation' || claim.kind === 'error';
      this.#proved.push(isVague && own[0] ? `${claim.said} (${quoted(own[0])})` : claim.said);
    }
    // A refusal is what the test expects if it asks for an error, for the refusal's own words, or for nothing to change.
    const [refusal] = this.#onlooker.refusals;
    const asks = (claim: Claim): boolean =>
      (claim.kind === 'error' || (claim.kind === 'text' && complains(claim.text))) && !claim.not;
    const isQuoted =
      claims.some((claim) => claim.kind === 'text' && !deeds.text.includes(claim.text)) && lines.some(complains);
    const isUnmoved = !isAnyNew && claims.every(({ kind }) => kind !== 'error' && kind !== 'screenshot');
    if (refusal && !claims.some(asks) && !isQuoted && !isUnmoved)
      throw new Disproof(`The page refused what was done, and the goal does not expect that: ${quoted(refusal)}.`);
    this.#claims.push(...claims);
    this.#left.splice(0, expected.length);
    this.#onlooker.turnOver();
    this.#doer.reloaded = false;
  }

  async #faultNote(): Promise<string> {
    const [fault] = await this.#onlooker.faults();
    return fault ? ` On the way: ${quoted(fault.text)}.` : '';
  }

  /** A server's failure fails any test that does not ask for it. A lesser fault fails one that names nothing to look for. */
  async #requireNoFault(): Promise<void> {
    const isVague = this.#claims.some(({ kind, not }) =>
      kind === 'error' ? not : kind === 'works' || kind === 'confirmation',
    );
    const isMeant = this.#claims.some(({ said, not }) => !not && MEANS_OUTAGE.test(said));
    const fault = (await this.#onlooker.faults()).find(({ grave }) => isVague || (grave && !isMeant));
    if (fault)
      throw new Disproof(`The page shows what was expected, but something failed on the way: ${quoted(fault.text)}.`);
  }
}
