import { shareOf, sumOf } from '../../../shared/collections.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { type Column, columnsOf } from '../../../shared/reading/records/columns.ts';
import type { ListField } from '../../../shared/reading/records/list.ts';
import { LIKELY, type Match, matchColumns, meaningsOf, SURE } from '../../../shared/reading/records/match.ts';
import { namingOf } from '../../../shared/reading/records/naming.ts';
import type { RecordSet } from '../../../shared/reading/records/record.ts';
import type { Locale } from '../../../shared/reading/values/locale.ts';
import { clip } from '../../../shared/text.ts';
import type { Chooser } from '../chooser.ts';
import { NONE } from '../chooser.ts';
import type { ListPlan, Pick } from './field-reader.ts';

const MOST_CHOICES = 5;
const TIE = 0.01;
const MODEL_CONFIDENCE = 0.7;

export interface Fit {
  set: RecordSet;
  matches: Map<ListField, Match[]>;
  /** The mean of each field's best score. */
  share: number;
}

export function fitOf(set: RecordSet, fields: ListField[], locale: Locale): Fit {
  const matches = matchColumns(fields, columnsOf(set.records), locale);
  const sum = sumOf([...matches.values()], ([best]) => best?.score ?? 0);
  return { set, matches, share: sum / fields.length };
}

/** The list whose columns answer the fields best. Its size and the words of `about` settle the rest. */
export function bestFit(sets: RecordSet[], fields: ListField[], about: string, locale: Locale): Fit | undefined {
  const wanted = meaningsOf(about);
  const merit = ({ set, share }: Fit): number => {
    const own = meaningsOf(
      [set.title ?? '', ...[set.container, set.records[0]?.parts[0]].map((each) => (each ? namingOf(each) : ''))].join(
        ' ',
      ),
    );
    return share ** 2 * set.score ** 0.4 * (1 + 3 * shareOf(wanted, (word) => own.includes(word)));
  };
  return sets.map((set) => fitOf(set, fields, locale)).sort((a, b) => merit(b) - merit(a))[0];
}

function sampleOf({ label, cells }: Column): string {
  const values = [...new Set(cells.map(({ text }) => clip(text, 40)))].slice(0, 2).join(' | ');
  return label ? `${clip(label, 30)}: ${values}` : values;
}

type Choose = Chooser['choose'];

/** Small models favour a place in the list, so a pick counts only if it survives the reversal of the choices. */
async function ask(field: ListField, matches: Match[], choose: Choose): Promise<Match | typeof NONE | undefined> {
  const offered = matches.slice(0, MOST_CHOICES);
  const samples = offered.map(({ column }) => sampleOf(column));
  const meaning = field.description ? ` (${clip(field.description, 150)})` : '';
  const question = `Each choice is a column of a list. Which column is ${JSON.stringify(field.name)}${meaning}?`;
  const first = await choose(question, [...samples, NONE]);
  if (first === undefined) return undefined;
  if (first === offered.length) return NONE;
  const second = await choose(question, [NONE, ...samples.toReversed()]);
  return second === offered.length - first ? offered[first] : undefined;
}

async function pickFor(field: ListField, matches: Match[], chooser: Chooser, choose: Choose): Promise<Pick> {
  const [best, second] = matches;
  const taken = ({ column }: Match, confidence: number): Pick => ({
    field: field.name,
    place: column.place,
    confidence: Number(confidence.toFixed(2)),
  });
  const refused = (reason: string): Pick => ({ field: field.name, confidence: 0, reason });
  if (!best) return refused('no column of the list has values of this type');
  const isTied =
    second !== undefined && best.score - second.score < TIE && sampleOf(best.column) !== sampleOf(second.column);
  if (best.score >= SURE && !isTied) return taken(best, best.score);
  const answer = await ask(field, matches, choose);
  if (answer && answer !== NONE) return taken(answer, Math.max(answer.score, MODEL_CONFIDENCE));
  if (best.score >= LIKELY && !isTied && answer !== NONE) return taken(best, best.score);
  if (chooser.failure) return refused(`no column is clearly this, and the model failed: ${chooser.failure}`);
  return refused(
    best.score >= LIKELY && isTied ? 'several columns could be this' : 'no column of the list is named like this',
  );
}

/** Settles which column each field is. The model is asked only about the fields that names and types leave open. */
export async function planFor({ set, matches }: Fit, chooser: Chooser): Promise<ListPlan> {
  const before = chooser.calls;
  const choose: Choose = async (question, choices) =>
    chooser.calls - before < LIMITS.listModelCalls ? chooser.choose(question, choices) : undefined;
  const picks: Pick[] = [];
  for (const [field, own] of matches) {
    const free = own.filter(({ column, score }) => score >= SURE || !picks.some(({ place }) => place === column.place));
    picks.push(await pickFor(field, free, chooser, choose));
  }
  return { recipe: set.recipe, picks, hadModel: chooser.calls > before && !chooser.failure };
}
