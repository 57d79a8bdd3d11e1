import type { Ranked } from '../../../shared/reading/fields/candidate.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import { type Model, roomLeft } from '../../models/model.ts';
import { type Choice, chooseValue, lineOf, promptFor, SYSTEM } from './question.ts';
import type { Case } from './verdict.ts';

/** Phase 1: the model picks from each chunk of a field's candidates. */

const CHUNKS = 3;
/** Small models, which have small contexts, choose worse from a long list. */
const chunkSize = ({ contextTokens }: Model): number => Math.min(Math.max(Math.floor(contextTokens / 1_300), 4), 24);
/** A candidate that is this far behind is not worth the model's time. */
const FAR_BEHIND = 0.45;
/** The next chunk is read only if the pick so far scores less than this many times its best. */
const WITHIN_REACH = 1.25;

function chunksOf({ title, field }: Case, options: Ranked[], model: Model): Ranked[][] {
  const room = roomLeft(model, { system: SYSTEM, prompt: promptFor(title, field, []) });
  const chunks: Ranked[][] = [];
  let left = 0;
  for (const option of options.slice(0, CHUNKS * chunkSize(model))) {
    const tokens = estimateTokens(lineOf(option)) + 1;
    if (tokens > left || chunks.at(-1)?.length === chunkSize(model)) [left] = [room, chunks.push([])];
    chunks.at(-1)?.push(option);
    left -= tokens;
  }
  return chunks.slice(0, CHUNKS);
}

/** A chunk, and what was picked from it. */
export interface Pick extends Choice {
  among: Ranked[];
}

/** `favourite` is offered whatever its score. Undefined if there is no model, or it failed. */
export async function pick(matter: Case, favourite?: Ranked): Promise<Pick[] | undefined> {
  const { options, chooser } = matter;
  const model = await chooser.model();
  if (!model) return undefined;
  const near = options.filter(({ score }) => score >= (options[0]?.score ?? 0) - FAR_BEHIND);
  if (favourite && !near.slice(0, 2).includes(favourite)) near.splice(1, 0, favourite);
  const picks: Pick[] = [];
  for (const among of chunksOf(matter, [...new Set(near)], model)) {
    const reach = (among[0]?.score ?? 0) * WITHIN_REACH;
    if (picks.some(({ option }) => option && option.score >= reach)) break;
    const choice = await chooseValue(matter, among);
    if (!choice) return undefined;
    picks.push({ ...choice, among });
  }
  return picks;
}
