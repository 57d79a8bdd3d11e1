import { looksBusy } from '../../text.ts';
import { isSeen, seenText } from '../snapshot.ts';
import { TABLE } from './grid.ts';
import { lineage, measure, seenChildren } from './measure.ts';
import type { RecordSet } from './record.ts';

const OF_TOTAL =
  /(?:\d ?(?:[-–—]|to|bis|à) ?\d+|(?:showing|viewed|loaded) \d+)(?: \p{L}+)? (?:of|von|sur|de|di|van|из|trên) (\d{1,3}(?:[,. ]\d{3})+|\d+)(?![\d+])(?! pages)/iu;
const TROUBLE =
  /\b(?:could ?n[o']t (?:be )?load|failed to load|something went wrong|try again|retry|(?:sign|log) in to (?:see|view|continue))/i;

/** The short texts just round a list, where it says how it is doing. */
function remarks({ container, records }: RecordSet): Element[] {
  const parts = new Set(records.flatMap((record) => record.parts));
  const holdsRows = (element: Element): boolean =>
    [records[0], records.at(-1)].some((record) => record && element.contains(record.parts[0]));
  return lineage(container)
    .slice(0, 4)
    .flatMap(seenChildren)
    .filter((each) => !parts.has(each) && measure(each).chars < 200 && !holdsRows(each) && isSeen(each));
}

/** How many rows the page says that the whole list has. */
export function statedTotal(set: RecordSet): number | undefined {
  const table = set.container.closest(TABLE);
  const headerRows = [...(table?.querySelectorAll('tr, [role=row]') ?? [])].filter(
    (row) => row.matches('thead *, tfoot *') || row.querySelector('[role=columnheader]'),
  ).length;
  const counts = [
    Number(table?.getAttribute('aria-rowcount')) - headerRows,
    Number(set.records[0]?.parts[0].getAttribute('aria-setsize')),
    ...remarks(set).map((each) => Number(OF_TOTAL.exec(seenText(each))?.[1]?.replace(/\D/g, ''))),
  ];
  return counts.find((count) => count > 0);
}

export const isLoading = (set: RecordSet): boolean =>
  set.container.closest('[aria-busy=true]') !== null || remarks(set).some((each) => looksBusy(seenText(each)));

export const showsTrouble = (set: RecordSet): boolean => remarks(set).some((each) => TROUBLE.test(seenText(each)));
