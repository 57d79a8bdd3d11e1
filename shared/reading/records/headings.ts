import { lineage } from '../dom.ts';
import { seenChildren, seenText } from '../snapshot.ts';
import { measure } from './measure.ts';
import { namingOf } from './naming.ts';
import { noiseKind } from './noise.ts';
import type { Cell, PageRecord } from './record.ts';

const LONGEST_HEADING = 100;
/** Below `h6`. */
const UNRANKED = 7;

function rankOf(element: Element): number | undefined {
  const { chars, texts } = measure(element);
  if (!chars || chars > LONGEST_HEADING) return undefined;
  const rank = /^h([1-6])$/.exec(element.localName)?.[1];
  if (rank) return Number(rank);
  if (element.getAttribute('role') === 'heading') return Number(element.getAttribute('aria-level')) || 2;
  const isNamedSo = texts === 1 && /\b(?:heading|header|title|divider|group|date|day)\b/.test(namingOf(element));
  return isNamedSo || /^(?:caption|summary|legend)$/.test(element.localName) ? UNRANKED : undefined;
}

/** Gives each record the headings that it stands under, as its first cells. */
export function addHeadings(records: PageRecord[], body: Element): void {
  const byLeader = new Map(records.map((record) => [record.parts[0], record]));
  const parts = new Set(records.flatMap((record) => record.parts));
  const holders = new Set(
    [...new Set(records.map(({ parts }) => parts[0].parentElement))].flatMap((parent) =>
      parent ? lineage(parent) : [],
    ),
  );
  let open: { rank: number; cell: Cell }[] = [];
  const visit = (element: Element): void => {
    byLeader.get(element)?.cells.unshift(...open.map(({ cell }) => cell));
    byLeader.delete(element);
    if (parts.has(element) || !byLeader.size) return;
    const holds = holders.has(element);
    if (!holds && (noiseKind(element) || element.localName === 'tr' || element.getAttribute('role') === 'row')) return;
    const rank = holds ? undefined : rankOf(element);
    if (rank) {
      const key = rank < UNRANKED ? `^h${rank}` : '^heading';
      const cell: Cell = { key, kind: 'text', text: seenText(element), element, outer: true };
      open = [...open.filter((each) => each.rank < rank), { rank, cell }];
      return;
    }
    const before = open;
    for (const child of seenChildren(element)) visit(child);
    // A heading reaches no further than its own section, unless that is only a wrapper round it.
    if (holds || (measure(element).chars > 3 * LONGEST_HEADING && !element.querySelector('h1'))) open = before;
  };
  visit(body);
}
