import { z } from 'zod';
import { cellsAt, columnsOf } from '../../../shared/reading/records/columns.ts';
import { readRecordSet } from '../../../shared/reading/records/find.ts';
import type { ColumnEvidence, List, ListField } from '../../../shared/reading/records/list.ts';
import { matchColumns, meaningsOf, SURE } from '../../../shared/reading/records/match.ts';
import type { PageRecord, RecordSet } from '../../../shared/reading/records/record.ts';
import { readCells } from '../../../shared/reading/records/typed.ts';
import type { Locale } from '../../../shared/reading/values/locale.ts';
import { recipeShape } from './recipe.ts';
import { settleField } from './settle.ts';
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

/** Names that any list may have. */
const ANY_LIST = /^(?:item|product|result|row|record|entry|data|list|article|post|all)$/;

/** Reads a caller's fields by a plan. */
export class FieldReader implements Reader {
  readonly columns = new Map<string, ColumnEvidence>();
  readonly #plan: ListPlan;
  readonly #picks: Map<string, Pick>;
  readonly #fields: ListField[];
  readonly #locale: Locale;
  /** The words of the array's name. */
  readonly #subject: string[];
  #hasSection = false;

  constructor(plan: ListPlan, fields: ListField[], locale: Locale, name = '') {
    this.#subject = meaningsOf(name).filter((word) => !ANY_LIST.test(word));
    this.#plan = plan;
    this.#fields = fields;
    this.#locale = locale;
    this.#picks = new Map(plan.picks.map((each) => [each.field, each]));
  }

  read(root: Element, url: string): Sheet | undefined {
    const set = readRecordSet(root, url, this.#plan.recipe);
    return set && this.sheetOf(set);
  }

  sheetOf(whole: RecordSet): Sheet | undefined {
    const set = { ...whole, records: this.#section(whole.records) };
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

  finish(list: List): void {
    for (const field of this.#fields) settleField(list, field, this.#locale);
  }

  /** Where a heading has the array's name, only the records under it belong. */
  #section(records: PageRecord[]): PageRecord[] {
    const isNamed = (heading: string): boolean => this.#subject.every((word) => meaningsOf(heading).includes(word));
    const headingsOf = ({ cells }: PageRecord): string[] =>
      cells.flatMap(({ key, text }) => (key.startsWith('^') ? text : []));
    // A heading over them all, such as "Players and coaches", tells none apart.
    const common = records[0]
      ? headingsOf(records[0]).filter((text) => records.every((each) => headingsOf(each).includes(text)))
      : [];
    const own = records.filter((each) => headingsOf(each).some((text) => !common.includes(text) && isNamed(text)));
    this.#hasSection ||= this.#subject.length > 0 && own.length > 0;
    if (!this.#hasSection) return records;
    return own.length || !isNamed(common.at(-1) ?? '') ? own : records;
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
