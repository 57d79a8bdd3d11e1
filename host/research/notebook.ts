import { setImmediate } from 'node:timers/promises';
import { sumOf } from '../../shared/collections.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { Claim, Depth, ShardOutcome } from '../../shared/research.ts';
import { bestOf, COVERAGE, claimOn, inContext } from './answer/passages.ts';
import type { Section } from './answer/write.ts';
import { REACH } from './depths.ts';
import type { Harvest, Verdict } from './plan/planner.ts';
import type { Theme } from './plan/themes.ts';
import { type Chunk, chunksOf, type ShelvedPage } from './text/chunks.ts';
import { type Passage, rankPassages } from './text/rank.ts';
import { evenCap, shareFairly } from './text/share.ts';
import { firstOfItsKind } from './text/simhash.ts';

/** More themes than this share the passages that so many would have. */
const FULL_THEMES = 2;
const LEAST_PASSAGES = 3;
/** What is cut up and ranked in a millisecond. A busy core does some three times that. */
const CHARS_A_MS = 300;
/** With no time left, a theme's passages come from so many of the best chunks of each of its shards. */
const HURRIED_CHUNKS = 3;

function beginningOf(page: ShelvedPage, chars: number): ShelvedPage {
  const { text } = page;
  if (text.length <= chars) return page;
  return { ...page, text: text.slice(0, Math.max(0, text.lastIndexOf('\n', chars), text.lastIndexOf(' ', chars))) };
}

/** Where nothing is asked, the pages' titles say what they are about. */
const rankFor = (question: string, chunks: Chunk[]): Passage[] =>
  rankPassages(question || [...new Set(chunks.map(({ page }) => page.title))].join(' '), chunks);

/** What the planner has seen of the sources, and what it has made of that. */
export class Notebook {
  readonly themes: Harvest['themes'];
  dropped = 0;
  /** How many pages lost their ends. */
  shortened = 0;
  readonly #depth: Depth;
  readonly #seen = new Set<Chunk>();
  #isWhole = false;

  constructor(themes: Theme[], depth: Depth) {
    this.themes = themes.map((theme) => ({ ...theme, ranked: [], claims: [] }));
    this.#depth = depth;
  }

  get tokens(): number {
    return sumOf([...this.#seen], ({ tokens }) => tokens);
  }

  /** Cuts up a round's pages within `ms`, and takes in as many chunks as `room` holds. It writes the counts into the outcomes. */
  async takeIn(outcomes: ShardOutcome[], pages: ShelvedPage[], room: number, ms: number): Promise<Harvest['groups']> {
    const until = Date.now() + ms;
    const read = outcomes.map((shard) => shard.pages.flatMap(({ file }) => pages.filter((page) => page.file === file)));
    const sizes = read.flat().map(({ text }) => text.length);
    const chars = evenCap(sizes, Math.min(Math.max(ms, 0) * CHARS_A_MS, LIMITS.researchRoundChars));
    this.shortened += new Set(read.flat().filter(({ text }) => text.length > chars)).size;
    const cut = new Map<ShelvedPage, Chunk[]>();
    const queues: Chunk[][] = [];
    for (const [at, shard] of outcomes.entries()) {
      await setImmediate();
      const own = read[at] ?? [];
      for (const page of own) if (!cut.has(page)) cut.set(page, chunksOf(beginningOf(page, chars), this.#depth));
      const question = this.themes.find(({ name }) => name === shard.theme)?.question ?? shard.query;
      const ranked = rankFor(
        question,
        own.flatMap((page) => cut.get(page) ?? []),
      );
      const isFirst = firstOfItsKind();
      const chunks = [...new Set(ranked.map(({ chunk }) => chunk))];
      const distinct = chunks.filter(({ text }) => isFirst(text));
      shard.chunks.duplicates = chunks.length - distinct.length;
      queues.push(distinct);
    }
    const shares = shareFairly(queues, room, ({ tokens }) => tokens);
    for (const chunk of shares.flat()) this.#seen.add(chunk);
    const groups = outcomes.map((shard, at) => {
      const chunks = shares[at] ?? [];
      Object.assign(shard.chunks, { seen: chunks.length, leftOut: (queues[at]?.length ?? 0) - chunks.length });
      return { shard, chunks };
    });
    await this.#rankThemes(groups, until);
    return groups;
  }

  async #rankThemes(groups: Harvest['groups'], until: number): Promise<void> {
    for (const theme of this.themes) {
      await setImmediate();
      const few = [
        ...theme.ranked.slice(0, HURRIED_CHUNKS).map(({ chunk }) => chunk),
        ...groups.flatMap(({ shard, chunks }) => (shard.theme === theme.name ? chunks.slice(0, HURRIED_CHUNKS) : [])),
      ];
      theme.ranked = rankFor(theme.question, [...(Date.now() < until ? this.#seen : new Set(few))]);
    }
  }

  /** Takes the model's verdict on a round, or else judges it by the passages. Gives the themes that need more search. */
  settle(verdict?: Verdict): Theme[] {
    this.dropped += verdict?.dropped ?? 0;
    this.#isWhole = verdict?.isWhole ?? false;
    for (const { name, claims } of this.themes)
      for (const claim of verdict?.claims ?? [])
        if (claim.theme === name && !claims.some(({ text }) => text === claim.text)) claims.push(claim);
    return this.themes.filter((theme) => (verdict ? verdict.open.includes(theme.name) : this.#isLoose(theme)));
  }

  sections(): Section[] {
    const most = Math.max(1, Math.floor(LIMITS.researchClaims / this.themes.length));
    const { passages: full } = REACH[this.#depth];
    const wanted = Math.min(full, Math.max(LEAST_PASSAGES, Math.ceil((FULL_THEMES * full) / this.themes.length)), most);
    const quoted: string[] = [];
    return this.themes.slice(0, LIMITS.researchClaims).map((theme) => {
      const { name, ranked } = theme;
      const worded = theme.claims.slice(0, most);
      const count = this.#isWhole ? 0 : wanted - worded.length;
      const own = worded.map(({ quote }) => quote);
      const fresh = bestOf(ranked, count, [...own, ...quoted]);
      const passages = (fresh.length || worded.length ? fresh : bestOf(ranked, Math.min(count, 1))).map(
        (passage): Claim => claimOn(passage.chunk.page, name, inContext(passage), passage.quote),
      );
      quoted.push(...own, ...passages.map(({ quote }) => quote));
      return { name, worded, passages, isLoose: this.#isLoose(theme) };
    });
  }

  #isLoose({ ranked, claims }: Harvest['themes'][number]): boolean {
    return !claims.length && !bestOf(ranked, 3).some(({ coverage }) => coverage >= COVERAGE.enough);
  }
}
