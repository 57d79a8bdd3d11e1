import { looksBusy } from '../../text.ts';
import { lineage, matching, TABLE } from '../dom.ts';
import { boxOf, isSeen, seenChildren, seenText } from '../snapshot.ts';
import { drawnWidth } from './grid.ts';
import { measure } from './measure.ts';
import { noiseKind } from './noise.ts';
import { ELLIPSIS } from './paging-words.ts';
import type { PageRecord, RecordSet } from './record.ts';

const OF_TOTAL =
  /(?:\d ?(?:[-–—]|to|bis|à) ?\d+|(?:showing|viewed|loaded) \d+)(?: \p{L}+)? (?:of|von|sur|de|di|van|из|trên) (\d{1,3}(?:[,. ]\d{3})+|\d+)(?![\d+])(?! pages)/iu;
const COUNT =
  /(?<![\d.,/–-]|(?:show|top|first|last|per) )(\d{1,3}(?:[,. ]\d{3})+|\d+)\+? (?:results|records|rows|entries|matches|hits|products|listings|items found|ergebnisse|treffer|résultats|resultados|risultati|kết quả)(?! ?(?:per|pro|par|por|\/))/iu;
const SPINNER = '[role=progressbar]:not([aria-valuenow]), progress:not([value]), [aria-busy=true], [class*=spinner]';
const TROUBLE =
  /\b(?:could ?n[o']t (?:be )?load|failed to load|something went wrong|try again|retry|(?:sign|log) in to (?:see|view|continue))/i;

/** The short texts just round a list, where it says how it is doing. */
export function remarks({ container, records }: RecordSet): Element[] {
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

/** A count such as "134 results". It may be only of the rows so far, so it never shows that a list is whole. */
export function statedCount(set: RecordSet): number {
  const texts = remarks(set)
    .filter((each) => !each.matches('a, button') && !noiseKind(each))
    .map(seenText);
  return Math.max(
    0,
    ...texts.map((text) => (text.length < 80 && Number(COUNT.exec(text)?.[1]?.replace(/\D/g, ''))) || 0),
  );
}

/** How many columns a grid says that it has, if it draws fewer. */
export function undrawnWidth({ container }: RecordSet): number | undefined {
  const table = container.closest(TABLE);
  const stated = Number(table?.getAttribute('aria-colcount'));
  return table && stated > 0 && stated > drawnWidth(table) ? stated : undefined;
}

/** Rows that stand in for those still to come. A single row of dots is the author's own. */
export function placeholders({ records }: RecordSet): PageRecord[] {
  const saying = (holds: (text: string) => boolean): PageRecord[] =>
    records.filter(({ cells }) => cells.every(({ outer, kind, text }) => outer || (kind === 'text' && holds(text))));
  const dotted = saying((text) => ELLIPSIS.test(text));
  return [...saying((text) => /^loading(?: \p{L}+)?(?:…|\.{3})?$/iu.test(text)), ...(dotted.length > 1 ? dotted : [])];
}

/** The holder of a spinner often stays, with no size, when the spinner has gone. */
const spins = (element: Element): boolean =>
  matching(element, SPINNER).some((each) => isSeen(each) && boxOf(each)?.height !== 0);

export const isLoading = (set: RecordSet): boolean =>
  set.container.closest('[aria-busy=true]') !== null ||
  placeholders(set).length > 0 ||
  remarks(set).some(
    (each) => looksBusy(seenText(each)) || (measure(each).chars < 30 && !noiseKind(each) && spins(each)),
  );

export const showsTrouble = (set: RecordSet): boolean => remarks(set).some((each) => TROUBLE.test(seenText(each)));
