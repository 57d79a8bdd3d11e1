import { lineage } from '../../../shared/reading/dom.ts';
import type { Cell, PageRecord } from '../../../shared/reading/records/record.ts';
import { boxOf, seenChildren } from '../../../shared/reading/snapshot.ts';
import type { Row, Sheet } from './types.ts';

/** What tells a row from the others. Its content alone does not, since a list may hold the same row twice. */
interface Trace {
  content: string;
  /** Its first text, which stays while a clock or a price beside it ticks. */
  start: string;
  /** Its content without its counts, if it has a link. */
  gist?: string;
  /** Its number in the whole list, if the page states it. */
  position?: string;
  /** Its distance from the top of what scrolls. */
  offset?: number;
  height?: number;
}

const POSITIONS = ['aria-rowindex', 'aria-posinset', 'data-index', 'data-item-index', 'data-row-index', 'row-index'];
const IDS = ['data-id', 'data-key', 'data-row-key', 'data-asin', 'data-product-id', 'data-sku'];
const ID_LABEL = /^(?:#|id|no\.?|nr\.?|sku|ref\.?|code|order|invoice|e-?mail)$|\b(?:id|number|no\.|#)$/i;
const COUNT = /^\d[\d,.]*[km]?(?: views| replies| comments| points)?$|\bago$/i;
const COUNT_LABEL = /view|repl|comment|post|like|vote|point|hit|activ|last/i;
const PIXELS_OFF = 3;

/** The top of the content of the list's scrolling area, which may be the page. */
function originOf(container: Element): number {
  const tops = lineage(container)
    .slice(0, 4)
    .flatMap((each) => [each, ...seenChildren(each).slice(0, 1)]);
  const rise = tops.flatMap((each) => boxOf(each) ?? []).filter(({ height }) => height > 0);
  // The track of a virtual list is its tallest part, and moves as the list scrolls.
  return rise.sort((a, b) => b.height - a.height)[0]?.y ?? 0;
}

const ticks = ({ text, label }: Cell): boolean => COUNT.test(text) && (!label || COUNT_LABEL.test(label));

function traceOf({ parts: [leader], cells }: PageRecord, origin: number): Trace {
  const own = cells.filter(({ kind, outer }) => kind !== 'image' && !outer);
  const box = boxOf(leader);
  return {
    content: (own.length ? own : cells).map(({ text }) => text).join('\n'),
    gist: own.some(({ kind }) => kind === 'link')
      ? own.map((cell) => (ticks(cell) ? '' : cell.text)).join('\n')
      : undefined,
    start: own[0]?.text ?? '',
    position: POSITIONS.map((name) => leader.getAttribute(name)).find(Boolean) ?? undefined,
    offset: box && box.y - origin,
    height: box?.height,
  };
}

const allDiffer = (values: (string | undefined)[]): boolean =>
  values.every(Boolean) && new Set(values).size === values.length;

/** Whether each row of a page has a key, a link or a number of its own, so that the same content means the same row. */
function haveIdentity(records: PageRecord[]): boolean {
  const naming = (records[0]?.cells ?? []).filter(
    ({ kind, label, text }, at) =>
      kind === 'link' || ID_LABEL.test(label ?? '') || (at === 0 && /^\p{L}+[ #-]?\d+$/u.test(text)),
  );
  return (
    IDS.some((name) => allDiffer(records.map(({ parts }) => parts[0].getAttribute(name) ?? undefined))) ||
    naming.some(({ key, kind }) =>
      allDiffer(records.map(({ cells }) => cells.find((cell) => cell.key === key && cell.kind === kind)?.text)),
    )
  );
}

const samePlace = (one: Trace, other: Trace): boolean =>
  Math.abs((one.offset ?? Number.NaN) - (other.offset ?? Number.NaN)) <= PIXELS_OFF;

/** A list that reuses its elements draws them in any order. */
export function inDrawnOrder(rows: Row[]): Row[] {
  const boxes = rows.map(({ record }) => boxOf(record.parts[0]));
  if (!boxes.every((box) => box && box.x === boxes[0]?.x)) return rows;
  const top = ({ record }: Row): number => boxOf(record.parts[0])?.y ?? 0;
  return [...rows].sort((a, b) => top(a) - top(b));
}

/** Tells the rows of a new snapshot that have not been read yet. */
export class Overlap {
  /** The rows of the present page, including those that have scrolled away. */
  #page: Trace[] = [];
  /** Where in `#page` the last snapshot began. */
  #window = 0;
  readonly #contents = new Set<string>();
  readonly #pages = new Set<string>();
  /** Rows leave the page as others come. */
  isVirtual = false;
  /** Some rows may have passed between two snapshots. */
  hasGap = false;

  /** For a page that replaced the last. Nothing if it was read before. */
  turned({ rows, set }: Sheet): Row[] | undefined {
    const origin = originOf(set.container);
    const traces = rows.map(({ record }) => traceOf(record, origin));
    const whole = traces.map(({ content }) => content).join('\n\n');
    if (this.#pages.has(whole)) return undefined;
    this.#pages.add(whole);
    // Pinned rows open every page, while their counts run on.
    const pinned = traces.findIndex(({ gist }, at) => !gist || gist !== this.#page[at]?.gist);
    for (const { content } of traces.slice(0, Math.max(pinned, 0))) this.#contents.add(content);
    [this.#page, this.#window] = [traces, 0];
    return this.#unread(rows, traces, rows);
  }

  /** For the same page, after it was scrolled or has grown. */
  grown({ rows, set }: Sheet): Row[] {
    const origin = originOf(set.container);
    const traces = rows.map(({ record }) => traceOf(record, origin));
    const start = this.#align(traces);
    const shared = start === undefined ? 0 : this.#page.length - start;
    const [last, first] = [this.#page.at(-1), traces[0]];
    if (start === undefined && last && first) {
      const skipsNumber = Number(first.position) > Number(last.position) + 1;
      this.hasGap ||= skipsNumber || (first.offset ?? 0) > (last.offset ?? Number.NaN) + 1.9 * (last.height ?? 0);
    }
    this.#window = start ?? this.#page.length;
    this.isVirtual ||= this.#window > 0;
    this.#page = this.#page.concat(traces.slice(shared));
    return this.#unread(rows.slice(shared), traces.slice(shared), rows);
  }

  /** Whether a snapshot holds all of the last one and more, as when "next" adds rows in place. */
  extends({ rows }: Sheet): boolean {
    return (
      rows.length > this.#page.length &&
      this.#page.every(({ content }, at) => content === traceOf((rows[at] as Row).record, 0).content)
    );
  }

  /** Where in the rows so far a snapshot begins: where most rows agree, and best of all in their places too. */
  #align(traces: Trace[]): number | undefined {
    let best: { start?: number; score: number } = { score: 0 };
    const numbered = allDiffer(traces.map(({ position }) => position));
    for (let start = Math.max(0, this.#window - traces.length); start < this.#page.length; start++) {
      const length = Math.min(traces.length, this.#page.length - start);
      let [same, placed, misses] = [0, 0, 0];
      for (let at = 0; at < length && misses <= length / 4 && (same > 0 || misses < 5); at++) {
        const [known, now] = [this.#page[start + at] as Trace, traces[at] as Trace];
        const isPlaced = numbered ? known.position === now.position : samePlace(known, now);
        if (known.content === now.content || (isPlaced && known.start === now.start))
          [same, placed] = [same + 1, placed + Number(isPlaced)];
        else misses++;
      }
      const score = same >= 0.75 * length ? same + placed * traces.length : 0;
      if (score > best.score) best = { start, score };
    }
    return best.start;
  }

  /** A list that changes while it is read shows some rows on two pages. */
  #unread(rows: Row[], traces: Trace[], all: Row[]): Row[] {
    const isKnown = traces.map(({ content }) => this.#contents.has(content));
    for (const { content } of traces) this.#contents.add(content);
    if (!isKnown.includes(true)) return rows;
    const fresh = new Set(rows);
    const batches = [rows, all.filter((row) => !fresh.has(row))].filter((batch) => batch.length);
    const identified = all.length > 1 && batches.every((batch) => haveIdentity(batch.map(({ record }) => record)));
    return identified ? rows.filter((_, at) => !isKnown[at]) : rows;
  }
}
