import type { Candidate, Ranked } from '../../../shared/reading/fields/candidate.ts';
import { candidatesOf } from '../../../shared/reading/fields/candidates.ts';
import { locateAmong } from '../../../shared/reading/fields/locate.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Place } from './lore.ts';
import { rankSeries, type Series, seriesOf } from './series.ts';
import type { Wanted } from './shape.ts';
import { shortlist } from './shortlist.ts';
import { LIKELY } from './verdict.ts';

/** A label that has lost this much of its weight is a teaser's, on a page that lacks its own. */
const DRIFTED = 0.5;
/** A place that has kept only this much of its score now holds something else, as `Was $80` does. */
const DISOWNED = 0.35;

/** What one page offers for each field. */
export class Offers {
  readonly url: string;
  readonly title: string;
  readonly candidates: Candidate[];
  readonly #root: Element;
  readonly #ranked = new Map<Wanted, Ranked[]>();
  #series: Series[] | undefined;

  constructor({ document, root, url, title }: Omit<Snapshot, 'tab'>) {
    [this.url, this.title, this.#root] = [url, title, root];
    this.candidates = candidatesOf(document, root, url);
  }

  /** A likely value that breaks the schema's bounds stays, so that it is reported and no lesser one takes its place. */
  options(field: Wanted): Ranked[] {
    const fits = ({ value, score }: Ranked): boolean =>
      field.many || score >= LIKELY || (field.allows?.(value) ?? true);
    const options = this.#ranked.get(field) ?? this.#rank(field, this.#among(field)).filter(fits);
    this.#ranked.set(field, options);
    return options;
  }

  /** What a learned place holds here, if that could be the field's value. */
  at(field: Wanted, { where, weight, score }: Place): Ranked | undefined {
    const candidate = locateAmong(this.#among(field), where);
    if (!candidate || candidate.weight < weight * DRIFTED) return undefined;
    const option =
      this.options(field).find(({ agreeing }) => agreeing.includes(candidate)) ?? this.#rank(field, [candidate])[0];
    return option && (score < LIKELY || option.score >= score * DISOWNED) ? option : undefined;
  }

  #among(field: Wanted): Candidate[] {
    if (!field.many) return this.candidates;
    this.#series ??= seriesOf(this.candidates, this.#root);
    return this.#series;
  }

  #rank(field: Wanted, candidates: Candidate[]): Ranked[] {
    return field.many ? rankSeries(field, candidates as Series[]) : shortlist(field, candidates);
  }
}
