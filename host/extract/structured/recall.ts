import type { Ranked } from '../../../shared/reading/fields/candidate.ts';
import { conceptOf } from '../../../shared/reading/fields/concepts/index.ts';
import { analyse, withModel, withoutModel } from './analyse.ts';
import { digest, type Lore, nameOf, placesOffered, type Sighting, TRUSTED } from './lore.ts';
import { type Case, CLEAR_LEAD, isPlain, jointConfidence, LIKELY, NAMED, type Verdict } from './verdict.ts';

/** Reading a field by what earlier pages taught, and knowing when not to. */

/** The model is asked to confirm a pick from this page of a template on. */
const FIRST_AUDIT = 3;
/** A model that has not made up its mind after this many pages is asked to confirm nothing more. */
const MOST_AUDITS = 4;
/** A candidate must score this much above the one that the model turned down to be put to it. */
const BETTER_THAN_DECLINED = 0.1;

/** The support that a place gains from being borne out on a second page. */
const CONFIRMED = 0.5;

export interface Memory {
  lore: Lore;
  sightings: Sighting[];
  /** Which page of its template this is, from 1; 0 for one that has been read before. */
  nth: number;
}

const isAuditDue = ({ lore, nth }: Memory, votes: number): boolean =>
  nth >= FIRST_AUDIT && lore.asked > 0 && lore.asked < MOST_AUDITS && votes < TRUSTED;

/** A text with no label that is the same on every page may be part of the site's frame. */
function isUnchanging({ lore, nth }: Memory, held: Ranked): boolean {
  const isBare = held.score < LIKELY && !held.agreeing.some(({ place }) => place.label);
  return isBare && nth > 0 && lore.last === digest(held.value) && lore.asked < MOST_AUDITS;
}

/** The page names another value, in a place that the model has not yet turned down. */
function isContradicted({ options: [best] }: Case, { lore }: Memory, held: Ranked): boolean {
  if (!best || best.score < NAMED || best.score - held.score < CLEAR_LEAD) return false;
  return !lore.overruled.includes(nameOf(best));
}

async function recallPlace(matter: Case, memory: Memory, held: Ranked, votes: number): Promise<Verdict> {
  if (isPlain(matter) && matter.options[0]?.value === held.value) return withoutModel(matter);
  const contradicted = isContradicted(matter, memory, held);
  if (contradicted && !memory.lore.asked) return analyse(matter);
  const suspect = contradicted || isUnchanging(memory, held);
  const judged = (suspect || isAuditDue(memory, votes)) && (await withModel(matter, held));
  if (judged && judged.by === 'model') return judged;
  if (contradicted || (suspect && matter.chooser.failure)) return analyse(matter);
  const learned = Math.max(memory.lore.confidence, held.score);
  return { option: held, confidence: votes < TRUSTED ? learned : jointConfidence(learned, CONFIRMED), by: 'skill' };
}

function isKnownAbsent({ options, field }: Case, memory: Memory): boolean {
  const [[best], { absent, asked }] = [options, memory.lore];
  if (!best || !absent?.pages || best.score > absent.score + BETTER_THAN_DECLINED) return false;
  // Scores say little of a field that the page has no word for, so a new place is reason enough to ask.
  const mayAsk = !conceptOf(field) && memory.nth >= FIRST_AUDIT && asked < MOST_AUDITS;
  if (mayAsk && placesOffered(options).some((place) => !absent.declined.includes(place))) return false;
  return !isAuditDue(memory, absent.pages);
}

export async function recall(matter: Case, memory: Memory): Promise<Verdict> {
  const found = memory.sightings.find(({ option }) => option);
  if (found?.option) return recallPlace(matter, memory, found.option, found.votes);
  if (isPlain(matter) || !isKnownAbsent(matter, memory)) return analyse(matter);
  return { confidence: 0, by: 'skill', reason: 'on pages like this one the model found none' };
}
