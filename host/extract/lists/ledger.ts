import { commonest, groupBy, remembering } from '../../../shared/collections.ts';
import { lineage } from '../../../shared/reading/dom.ts';
import type { ColumnEvidence, List, ListValue, RowRun } from '../../../shared/reading/records/list.ts';
import { placeOf, stepFor } from '../../../shared/reading/records/peer-selector.ts';
import type { PageRecord } from '../../../shared/reading/records/record.ts';
import { reachable, selectorOf } from '../../../shared/reading/selector.ts';
import type { Row } from './types.ts';

interface Entry {
  value: ListValue;
  quote: string;
  selector: string;
}

/** The way from a row's first element to one of its values. */
function selectorWithin({ parts }: PageRecord, target: Element, outside: (element: Element) => string): string {
  const element = reachable(target);
  const part = parts.find((each) => each.contains(element));
  if (!part) return `^${outside(element)}`;
  const across = '+ * '.repeat(part === parts[0] ? 0 : placeOf(part) - placeOf(parts[0]));
  if (part === element) return across.trim();
  const step = stepFor([element, element]);
  if (!element.matches('td, th') && part.querySelectorAll(step).length === 1) return across + step;
  const path = lineage(element).slice(0, lineage(element).indexOf(part)).reverse();
  return across + path.map((each) => `> :nth-child(${placeOf(each)})`).join(' ');
}

/** Rows under one parent at even steps share a selector. */
function runsOf(leaders: Element[], url: string, from: number): RowRun[] {
  const runs: { parent: Element; places: number[] }[] = [];
  const places = new Map<Element, number>();
  for (const leader of leaders.map(reachable)) {
    const parent = leader.parentElement ?? leader;
    if (!places.has(leader)) for (const [at, child] of [...parent.children].entries()) places.set(child, at + 1);
    const [place, run] = [places.get(leader) ?? 1, runs.at(-1)];
    const [first = 0, second = place] = run?.places ?? [];
    if (run?.parent === parent && second > first && place === first + (second - first) * run.places.length)
      run.places.push(place);
    else runs.push({ parent, places: [place] });
  }
  let next = from;
  return runs.map(({ parent, places }) => {
    const [first = 1, second] = places;
    const range = second
      ? `:nth-child(${second - first}n+${first}):nth-child(-n+${places.at(-1)})`
      : `:nth-child(${first})`;
    next += places.length;
    return { url, selector: `${selectorOf(parent)} > ${range}`, from: next - places.length, count: places.length };
  });
}

/** The rows read so far, with their evidence. It holds no elements, so that the pages that were read can be freed. */
export class Ledger {
  readonly #rows: Map<string, Entry>[] = [];
  readonly #runs: RowRun[] = [];

  get size(): number {
    return this.#rows.length;
  }

  add(rows: Row[], url: string): void {
    const outside = remembering(selectorOf);
    this.#runs.push(
      ...runsOf(
        rows.map(({ record }) => record.parts[0]),
        url,
        this.size,
      ),
    );
    for (const { record, values } of rows) {
      const entries = new Map<string, Entry>();
      for (const [name, reading] of Object.entries(values))
        if (reading)
          entries.set(name, {
            value: reading.value,
            quote: reading.quote,
            selector: selectorWithin(record, reading.element, outside),
          });
      this.#rows.push(entries);
    }
  }

  /** What holds for most of a column is said once, and only the exceptions row by row. */
  write(fields: Map<string, ColumnEvidence>): Pick<List, 'rows' | 'evidence'> {
    const names = [...fields.keys()];
    const columns = Object.fromEntries(
      [...fields].map(([name, column]): [string, ColumnEvidence] => {
        const selector = commonest(this.#rows.flatMap((row) => row.get(name)?.selector ?? []));
        return [
          name,
          selector === undefined
            ? { confidence: 0, reason: column.reason ?? 'no row has it' }
            : { confidence: column.confidence, source: 'page', selector },
        ];
      }),
    );
    const entries = this.#rows.flatMap((row, index) => [...row].map(([name, entry]) => ({ index, name, ...entry })));
    const byRow = (
      some: typeof entries,
      key: 'quote' | 'selector',
    ): Record<number, Record<string, string>> | undefined =>
      some.length
        ? Object.fromEntries(
            [...groupBy(some, ({ index }) => index)].map(([index, own]) => [
              index,
              Object.fromEntries(own.map((entry) => [entry.name, entry[key]])),
            ]),
          )
        : undefined;
    return {
      rows: this.#rows.map((row) => Object.fromEntries(names.map((name) => [name, row.get(name)?.value ?? null]))),
      evidence: {
        columns,
        ...(Object.keys(columns).some((name, at) => name !== names[at]) && { order: names }),
        rows: this.#runs,
        quotes: byRow(
          entries.filter(({ value, quote }) => [value].flat().join('\n') !== quote),
          'quote',
        ),
        selectors: byRow(
          entries.filter(({ name, selector }) => selector !== columns[name]?.selector),
          'selector',
        ),
      },
    };
  }
}
