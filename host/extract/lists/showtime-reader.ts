import type { ColumnEvidence } from '../../../shared/reading/records/list.ts';
import type { Cell } from '../../../shared/reading/records/record.ts';
import { readShowings } from '../../../shared/reading/records/showtimes.ts';
import type { Locale } from '../../../shared/reading/values/locale.ts';
import { sheetOfRows } from './found-rows.ts';
import type { Reader, Row } from './types.ts';

const CONFIDENCE = { film: 0.8, cinema: 0.75, date: 0.8, times: 0.9, format: 0.8 };

export const showtimeReader = (locale: Locale): Reader => ({
  columns: new Map(
    Object.entries(CONFIDENCE).map(([name, confidence]): [string, ColumnEvidence] => [name, { confidence }]),
  ),
  read(root, url) {
    const rows = readShowings(root, url, locale).map(({ element, values }): Row => {
      const cells = Object.entries(values).flatMap(([key, reading]): Cell[] =>
        reading ? [{ key, kind: 'text', text: reading.quote, element: reading.element }] : [],
      );
      return { record: { parts: [element], cells }, values };
    });
    return sheetOfRows(rows);
  },
});
