import { z } from 'zod';
import { cellsAt, columnsOf } from '../../../shared/reading/records/columns.ts';
import { readRecordSet } from '../../../shared/reading/records/find.ts';
import type { ColumnEvidence, ListField } from '../../../shared/reading/records/list.ts';
import { matchColumns, SURE } from '../../../shared/reading/records/match.ts';
import type { RecordSet } from '../../../shared/reading/records/record.ts';
import { readCells } from '../../../shared/reading/records/typed.ts';
import type { Locale } from '../../../shared/reading/values/locale.ts';
import { recipeShape } from './recipe.ts';
import type { Reader, Row, Sheet } from './types.ts';

const place = z.object({
  key: z.string(),
  kind: z.enum(['text', 'link', 'image']),
  having: z.string().optional(),
  index: z.int().min(0).optional(),
  prefix: z.string().optional(),
});

const pick = z.object({
  field: z.string(),
  place: place.optional(),
  confidence: z.number().min(0).max(1),
  reason: z.string().optional(),
});

/** What a `list` skill holds: where the records are, and which column each field is. */
export const listPlan = z.object({ recipe: recipeShape, picks: z.array(pick), hadModel: z.boolean() });

export type ListPlan = z.output<typeof listPlan>;
export type Pick = z.output<typeof pick>;

/** Reads a caller's fields by a plan. */
export class FieldReader implements Reader {
  readonly columns = new Map<string, ColumnEvidence>();
  readonly #plan: ListPlan;
  readonly #picks: Map<string, Pick>;
  readonly #fields: ListField[];
  readonly #locale: Locale;

  constructor(plan: ListPlan, fields: ListField[], locale: Locale) {
    this.#plan = plan;
    this.#fields = fields;
    this.#locale = locale;
    this.#picks = new Map(plan.picks.map((each) => [each.field, each]));
  }

  read(root: Element, url: string): Sheet | undefined {
    const set = readRecordSet(root, url, this.#plan.recipe);
    return set && this.sheetOf(set);
  }

  sheetOf(set: RecordSet): Sheet | undefined {
    this.#placeMissing(set);
    for (const { name } of this.#fields) {
      const { confidence = 0, reason } = this.#picks.get(name) ?? {};
      this.columns.set(name, { confidence, reason });
    }
    const rows = set.records.map((record): Row => {
      const readings = this.#fields.map((field) => {
        const at = this.#picks.get(field.name)?.place;
        return [field.name, at && readCells(cellsAt(record, at), field, this.#locale)];
      });
      return { record, values: Object.fromEntries(readings) };
    });
    const filled = rows.filter(({ values }) => Object.values(values).some((reading) => reading && !reading.outer));
    return filled.length ? { set, rows: filled } : undefined;
  }

  /** A field that no record had on the first page may show on a later one. */
  #placeMissing({ records }: RecordSet): void {
    const missing = this.#fields.filter(({ name }) => !this.#picks.get(name)?.place);
    if (!missing.length) return;
    const matches = matchColumns(this.#fields, columnsOf(records), this.#locale);
    for (const field of missing) {
      const [best, second] = matches.get(field) ?? [];
      if (best && best.score >= SURE && best.score !== second?.score)
        this.#picks.set(field.name, {
          field: field.name,
          place: best.column.place,
          confidence: Number(best.score.toFixed(2)),
        });
    }
  }
}
