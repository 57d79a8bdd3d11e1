import { shareOf } from '../../collections.ts';
import { commonAncestor, HEADINGS, lineage, TABLE } from '../dom.ts';
import { seenChildren, seenText } from '../snapshot.ts';
import { readDate } from '../values/dates.ts';
import type { Locale } from '../values/locale.ts';
import { cellsOf } from './cells.ts';
import { CLOCK, clockTime, lacksHalf, readRun } from './clock.ts';
import { readGrid } from './grid.ts';
import { measure } from './measure.ts';
import { namingOf } from './naming.ts';
import { noiseAround } from './noise.ts';
import type { Cell } from './record.ts';
import type { Reading } from './typed.ts';

/**
 * Programmes nest films, cinemas, days and formats in every order. So the times are found first, and each run of them
 * takes the nearest words of each kind that stand over it.
 */

export interface Showing {
  element: Element;
  values: Partial<Record<'film' | 'cinema' | 'date' | 'times' | 'format', Reading>>;
}

const FORMAT =
  /\b(?:[234]D|4DX|IMAX|Dolby|ScreenX|D-BOX|Atmos|(?:35|70) ?mm|OV|OmU|VOST\w*|VF|VO)\b|^(?:standard|digital)$/i;
const CINEMA =
  /\b(?:cinemas?|theat(?:re|er)s?|venue|kino|cine|cinéma|cineplex|multiplex|picturehouse)\b|(?:^| )rạp|кинотеатр|影城|影院|シネマ/i;
const FILM = /\b(?:film|movie|phim|película)\b/i;
const NOT_A_START = /\b(?:runtime|duration|length|running|ends?|opening|hours)\b/i;
const PAGE_WORDS = /\b(?:showtimes?|what's on|now (?:showing|playing)|programm?e?|schedule|listings)\b|lịch chiếu/i;

const namesFor = (cell: Cell): string =>
  `${cell.label ?? ''} ${lineage(cell.element)
    .slice(0, 2)
    .filter((each) => measure(each).texts < 3)
    .map(namingOf)
    .join(' ')}`;

/** The times of day that a cell gives as starts, as they are written. */
function timesIn(cell: Cell): string[] {
  const rest = cell.text
    .replace(CLOCK, '')
    .replace(FORMAT, '')
    .replace(/uhr|[^\p{L}]/giu, '');
  if (
    cell.kind !== 'text' ||
    rest.length > 10 ||
    /min|\dh\d+m/i.test(cell.text) ||
    NOT_A_START.test(`${namesFor(cell)} ${cell.text}`)
  )
    return [];
  return (cell.text.replace(/ ?[~–-] ?\d\d?:\d\d$/, '').match(CLOCK) ?? []).filter(clockTime);
}

const isButton = ({ element }: Cell): boolean => element.closest('a, button') !== null;

/** A bare `2:40` is how long a film runs, where it stands apart from showings that are written or drawn otherwise. */
function runningTimes(cells: Cell[]): Set<Cell> {
  const written = cells.map(timesIn);
  const isShort = (at: number): boolean => /^[0-3][:h]\d\d$/.test(written[at]?.join() ?? '');
  const others = cells.filter((_, at) => written[at]?.length && !isShort(at));
  const areButtons = shareOf(others, isButton) > 0.5;
  const tellHalves = others.flatMap(timesIn).some((time) => !lacksHalf(time));
  const isAlone = (at: number): boolean => !written[at - 1]?.length && !written[at + 1]?.length;
  return new Set(
    cells.filter((cell, at) => isShort(at) && !isButton(cell) && (areButtons || (tellHalves && isAlone(at)))),
  );
}

const reading = ({ text, element }: Cell, value = text): Reading => ({ value, quote: text, element });
const isHeading = ({ element }: Cell): boolean => element.closest(HEADINGS) !== null;

/** The cells are the nearest first. */
function describe(cells: Cell[], locale: Locale): Showing['values'] {
  const dayOf = (cell: Cell): string | undefined =>
    cell.text.length < 50 && !/releas|premiere/i.test(`${namesFor(cell)} ${cell.text}`)
      ? (readDate(cell.element.closest('time')?.getAttribute('datetime') ?? '', locale) ??
        readDate(cell.text, locale, { nearestYear: true }))
      : undefined;
  const short = cells.filter(({ text }) => text.length <= 100);
  const format =
    short.find((cell) => /\b(?:format|version)\b/i.test(namesFor(cell))) ??
    short.find(
      (cell) => FORMAT.test(cell.text) && cell.text.length < 25 && (!isHeading(cell) || cell.text.search(FORMAT) === 0),
    );
  const isDetail = (cell: Cell): boolean =>
    /\b(?:address|meta|genre|rating|runtime|duration|info|distance|director|cast)\b/.test(namingOf(cell.element));
  const namedFilm = short.find((cell) => cell !== format && FILM.test(namesFor(cell)) && !isDetail(cell));
  const date = short.find((cell) => cell !== namedFilm && dayOf(cell));
  const rest = short.filter(
    (cell) => cell !== format && cell !== date && cell !== namedFilm && !isDetail(cell) && !dayOf(cell),
  );
  const cinema =
    rest.find((cell) => CINEMA.test(namesFor(cell))) ??
    rest.findLast((cell) => CINEMA.test(cell.text) && isHeading(cell));
  const titles = rest.filter(
    (cell) =>
      cell !== cinema && !PAGE_WORDS.test(cell.text) && (isHeading(cell) || /\b(?:title|name)\b/i.test(namesFor(cell))),
  );
  const film = namedFilm ?? titles[0];
  const place = cinema ?? titles.find((cell) => cell !== film && namedFilm && isHeading(cell));
  return {
    film: film && reading(film),
    cinema: place && reading(place),
    date: date && reading(date, dayOf(date)),
    format: format && reading(format),
  };
}

/** Among siblings, a heading closes the last one of its rank, with all that stood under that. */
function stillOpen(siblings: Element[]): Element[] {
  const open: Element[] = [];
  for (const sibling of siblings) {
    const closed = sibling.matches(HEADINGS)
      ? open.findIndex((each) => each.matches(HEADINGS) && each.localName >= sibling.localName)
      : -1;
    if (closed >= 0) open.length = closed;
    open.push(sibling);
  }
  return open;
}

function inTables(root: Element, url: string): Cell[][] {
  const grids = [...root.querySelectorAll(TABLE)].flatMap((table) => readGrid(table, url) ?? []);
  return grids.flatMap(({ records }) => records.map(({ cells }) => cells.filter(({ kind }) => kind === 'text')));
}

export function readShowings(root: Element, url: string, locale: Locale): Showing[] {
  const texts = (element: Element): Cell[] => cellsOf([element], url).filter(({ kind }) => kind === 'text');
  const tableRows = inTables(root, url);
  const loose = texts(root).filter(({ element }) => !tableRows.length || !element.closest(TABLE));
  const lengths = runningTimes(loose);
  const isTime = (cell: Cell): boolean =>
    timesIn(cell).length > 0 && !lengths.has(cell) && !noiseAround(cell.element, root);
  const holders = new Set([...loose, ...tableRows.flat()].filter(isTime).flatMap(({ element }) => lineage(element)));

  /** What stands before an element at each level, leaving out other showings and whatever is said of them. */
  const over = (element: Element): Cell[] =>
    lineage(element).flatMap((each) => {
      const siblings = each.parentElement && each.localName !== 'body' ? seenChildren(each.parentElement) : [];
      const before = stillOpen(siblings.slice(0, siblings.indexOf(each))).reverse();
      const after =
        siblings.filter((sibling) => holders.has(sibling)).length === 1 &&
        measure(each.parentElement ?? each).chars < 300
          ? siblings.slice(siblings.indexOf(each) + 1)
          : [];
      const cells = [...before, ...after]
        .filter((sibling) => !holders.has(sibling) && !sibling.matches('tr, thead, footer'))
        .flatMap(texts);
      // Of a row of days to choose from, only the chosen one says when.
      const isUnchosen = ({ element }: Cell): boolean =>
        element.closest('button, [role=tab], nav, [class*=tabs]') !== null &&
        !element.closest('[aria-selected=true], [aria-pressed=true], [aria-current], .active, .selected');
      return cells.filter((cell) => !isUnchosen(cell));
    });

  const showing = (times: Cell[], beside: Cell[], element: Element): Showing => {
    const quote = times.map(({ text }) => text).join('\n');
    const values = describe([...beside, ...over(element)], locale);
    return {
      element,
      values: {
        ...values,
        times: {
          value: readRun(times.flatMap(timesIn)),
          quote,
          element: commonAncestor((times[0] as Cell).element, (times.at(-1) as Cell).element),
        },
      },
    };
  };

  const runs: Cell[][] = [];
  for (const [at, cell] of loose.entries()) {
    if (!isTime(cell)) continue;
    const last = runs.at(-1)?.at(-1);
    const between = last ? loose.slice(loose.indexOf(last) + 1, at) : [];
    const button = last?.element.closest('a, button, li');
    const goesOn =
      last &&
      between.every(
        (each) => button?.contains(each.element) && measure(button).chars < 40 && !FORMAT.test(each.text),
      ) &&
      lineage(last.element).indexOf(commonAncestor(last.element, cell.element)) <= 3;
    if (goesOn) runs.at(-1)?.push(cell);
    else runs.push([cell]);
  }
  const listed = runs.map((times) => {
    const [first, last] = [times[0] as Cell, times.at(-1) as Cell];
    const around = commonAncestor(first.element, last.element);
    const element = texts(around).filter(isTime).length === times.length ? around : first.element;
    const beside = texts(element).filter((cell) => !isTime(cell));
    return showing(
      times,
      first.label ? [{ ...first, text: first.label, label: undefined }, ...beside] : beside,
      element,
    );
  });
  const tabled = tableRows.flatMap((cells) => {
    const times = cells.filter(isTime);
    const row = times[0]?.element.closest('tr, [role=row]');
    const beside = cells.filter((cell) => !isTime(cell));
    if (!row) return [];
    // In a week's programme each column is a day.
    const isWeek = times.every(({ label }) => readDate(label ?? '', locale, { nearestYear: true }));
    if (!isWeek) return [showing(times, beside, row)];
    return times.map((cell) =>
      showing(
        [cell],
        [
          { ...cell, text: cell.label ?? '', label: undefined },
          ...beside.map((each, at) => (at ? each : { ...each, label: 'title' })),
        ],
        cell.element,
      ),
    );
  });
  return [...listed, ...tabled].filter(({ values, element }) => (values.film ?? values.cinema) && seenText(element));
}
