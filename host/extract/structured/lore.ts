import { hash } from 'node:crypto';
import { z } from 'zod';
import { type Candidate, type Ranked, SOURCES } from '../../../shared/reading/fields/candidate.ts';
import type { Verdict } from './verdict.ts';

const tally = z.int().min(0).default(0);

const place = z.object({
  where: z.looseObject({
    source: z.enum(SOURCES),
    selector: z.string(),
    attribute: z.string().optional(),
    path: z.array(z.string()).optional(),
    label: z.string().optional(),
    run: z.int().optional(),
    among: z.int().optional(),
    part: z.string().optional(),
  }),
  /** How near it stood to the page's subject. */
  weight: z.number().default(0),
  /** How strongly the page spoke for its value. */
  score: z.number().default(0),
  /** Pages on which it held the value that the page named or the model picked, less those on which it held another. */
  votes: tally,
});

/** What is known of one field of a template. It holds no value of any page. */
const lore = z.object({
  /** The most trusted first. */
  places: z.array(place).default([]),
  /** That of the last value that was worked out. */
  confidence: z.number().min(0).max(1).default(0),
  /** Pages on which the model was asked. */
  asked: tally,
  /** Pages on which the model found no value, the best score that it turned down, and digests of those places. */
  absent: z.object({ pages: tally, score: z.number(), declined: z.array(z.string()).default([]) }).optional(),
  /** What the page suggested, where the model picked another value. */
  overruled: z.array(z.string()).default([]),
  /** A digest of the last value, while the model's pick is on trial. */
  last: z.string().optional(),
});

/** The `data` of a skill of the kind `fields`. */
export const fieldSkill = z.object({
  /** Digests of the addresses of the first few pages, so that a page read twice confirms nothing. */
  pages: z.array(z.string()),
  fields: z.array(lore.extend({ path: z.string() })),
});

export type Lore = z.output<typeof lore>;
export type FieldSkill = z.output<typeof fieldSkill>;
export type Place = Lore['places'][number];

export const NO_LORE: Lore = { places: [], confidence: 0, asked: 0, overruled: [] };

/** Votes that end a place's trial. */
export const TRUSTED = 2;
/** Few, so that a place that has turned wrong is soon outvoted. */
const MOST_VOTES = 3;
const [PLACES_A_PAGE, MOST_PLACES, MOST_OVERRULED, MOST_DECLINED] = [3, 6, 8, 24];

export const digest = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 8);

/** Text that merely stands before a value differs from page to page, so it names no place. */
export const nameOf = ({ candidate: { source, place, label, selector } }: Ranked): string =>
  (source === 'page' ? place.label : label) ?? selector;

/** A field's places as this page fills them. */
export type Sighting = Place & { option?: Ranked };

/** Digests of the places of a field's likeliest values. */
export const placesOffered = (options: Ranked[]): string[] =>
  options.slice(0, MOST_PLACES).map((each) => digest(nameOf(each)));

const placeOf = ({ where, weight }: Candidate, score: number): Place => ({
  where: { ...where },
  weight: Number(weight.toFixed(2)),
  score: Number(score.toFixed(2)),
  votes: 1,
});

function placesAfter(sightings: Sighting[], chosen: Ranked): Place[] {
  const counted = sightings.map(({ option, ...place }) => {
    const change = !option ? 0 : option.value === chosen.value ? 1 : -1;
    return { ...place, votes: Math.min(place.votes + change, MOST_VOTES) };
  });
  const isKnown = sightings.some(({ option }) => option?.value === chosen.value);
  const found = (isKnown ? [] : chosen.agreeing.slice(0, PLACES_A_PAGE)).map((each) => placeOf(each, chosen.score));
  return [...found, ...counted]
    .filter(({ votes }) => votes > 0)
    .sort((a, b) => b.votes - a.votes)
    .slice(0, MOST_PLACES);
}

/** What a verdict teaches. A guess teaches nothing, and a skill cannot confirm itself. */
export function taught(
  known: Lore,
  sightings: Sighting[],
  { option, by, confidence }: Verdict,
  options: Ranked[],
): Lore {
  const [best] = options;
  const asked = known.asked + Number(by === 'model');
  if (by === 'guess') return known;
  if (by === 'skill') return { ...known, last: known.last && option && digest(option.value) };
  if (!option) {
    const places = sightings
      .map(({ option: held, ...place }) => ({ ...place, votes: place.votes - Number(Boolean(held)) }))
      .filter(({ votes }) => votes > 0);
    const pages = Math.min((known.absent?.pages ?? 0) + Number(by === 'model'), MOST_VOTES);
    const score = Math.max(known.absent?.score ?? 0, best?.score ?? 0);
    const declined = [...new Set([...placesOffered(options), ...(known.absent?.declined ?? [])])].slice(
      0,
      MOST_DECLINED,
    );
    return { ...known, places, asked, absent: { pages, score, declined } };
  }
  const places = placesAfter(sightings, option);
  const isOnTrial = by === 'model' && (places[0]?.votes ?? 0) < TRUSTED;
  const rival = best && best.value !== option.value ? [nameOf(best)] : [];
  const overruled = [...new Set([...rival, ...known.overruled])].filter((name) => name !== nameOf(option));
  return {
    places,
    confidence: Number(confidence.toFixed(2)),
    asked,
    absent: known.places.length ? known.absent : undefined,
    overruled: overruled.slice(0, MOST_OVERRULED),
    last: isOnTrial ? digest(option.value) : undefined,
  };
}
