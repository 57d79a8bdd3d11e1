import { z } from 'zod';
import { shareOf } from '../../../shared/collections.ts';
import { findRecordSets, readRecordSet } from '../../../shared/reading/records/find.ts';
import { measure } from '../../../shared/reading/records/measure.ts';
import { noiseAround } from '../../../shared/reading/records/noise.ts';
import type { RecordSet } from '../../../shared/reading/records/record.ts';
import { mainRegion } from '../../../shared/reading/regions/regions.ts';
import { isSelector } from '../../../shared/reading/selector.ts';
import { isSeen, seenText } from '../../../shared/reading/snapshot.ts';
import { clip } from '../../../shared/text.ts';
import type { Settings } from '../../store/setting-table.ts';
import type { Chooser } from '../chooser.ts';
import { recipeShape } from '../lists/recipe.ts';
import type { Snapshot } from '../snapshot.ts';

/** What a `map` skill holds. */
export const mapSkill = z.object({
  main: z.string(),
  /** The page's own list comes first. */
  lists: z.array(recipeShape),
  listingLinks: z.array(z.object({ text: z.string(), url: z.string() })),
});

export type MapSkill = z.output<typeof mapSkill>;

/** The decisions that a map rests on; the rest is read off the page. */
export interface Outline {
  main: Element;
  sets: RecordSet[];
}

const MOST_LISTS = 5;
/** Beside the best list's score, what a further list must have, and what makes it a rival for first place. */
const SHARES = { further: 0.1, rival: 0.75 };
const SAMPLE_CHARS = 100;
const ALL = 'all of these';

const isWorthListing = ({ records, recipe }: RecordSet): boolean =>
  Boolean(recipe.headers?.length) ||
  (records.length > 2 && shareOf(records, ({ cells }) => cells.filter(({ outer }) => !outer).length > 1) > 0.5);

function listsOf({ document: { body }, url }: Snapshot): RecordSet[] {
  const sets = findRecordSets(body, url).filter((set) => isWorthListing(set) && !noiseAround(set.container, body));
  return sets.filter(({ score }) => score >= SHARES.further * (sets[0]?.score ?? 0)).slice(0, MOST_LISTS);
}

/** Works a page out from its structure. The model is asked only where two answers are about as good. */
export async function analyse(snapshot: Snapshot, chooser: Chooser): Promise<Outline> {
  const about = `the page ${JSON.stringify(clip(snapshot.title, SAMPLE_CHARS))}`;
  const { element, rivals } = mainRegion(snapshot.document.body);
  const starts = rivals.map((rival) => clip(seenText(rival), SAMPLE_CHARS));
  const chosen = rivals.length
    ? await chooser.choose(`Which is the main content of ${about}?`, [...starts, ALL])
    : undefined;
  const main = rivals[chosen ?? -1] ?? element;

  const sets = listsOf(snapshot);
  const close = sets.filter(({ score }) => score >= SHARES.rival * (sets[0]?.score ?? 0)).slice(0, 3);
  const samples = close.map(({ records }) => clip(records[0]?.parts.map(seenText).join(' ') ?? '', SAMPLE_CHARS));
  const first =
    close.length > 1
      ? close[(await chooser.choose(`Which is an entry of the main list of ${about}?`, samples)) ?? 0]
      : undefined;
  return { main, sets: first ? [first, ...sets.filter((set) => set !== first)] : sets };
}

/** The outline that a skill gives this page. Nothing if the skill is stale. */
export function recall(
  skill: MapSkill,
  snapshot: Snapshot,
  { staleText, staleMatches }: Settings,
): Outline | undefined {
  const { document, url } = snapshot;
  if (![skill.main, ...skill.lists.map(({ selector }) => selector)].every((each) => isSelector(each, document)))
    return undefined;
  const main = [...document.querySelectorAll(skill.main)].find(isSeen);
  if (!main || seenText(main).length < staleText) return undefined;
  // A selector may outlive a redesign, and then hold a corner of the page.
  if (measure(main).chars < measure(mainRegion(document.body).element).chars / 4) return undefined;
  const sets = skill.lists.map((recipe) => readRecordSet(document.body, url, recipe));
  if (sets.length && (sets[0]?.records.length ?? 0) < staleMatches) return undefined;
  const known = sets.filter((set) => set !== undefined);
  // Pages of one template each have tables and lists of their own too.
  const isKnown = ({ records }: RecordSet): boolean =>
    known.some((set) =>
      set.records.some(({ parts: [leader] }) =>
        records.some(({ parts: [other] }) => leader.contains(other) || other.contains(leader)),
      ),
    );
  return { main, sets: [...known, ...listsOf(snapshot).filter((set) => !isKnown(set))].slice(0, MOST_LISTS) };
}
