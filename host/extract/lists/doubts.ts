import type { Paging } from '../../../shared/reading/records/paging.ts';
import type { RecordSet } from '../../../shared/reading/records/record.ts';
import {
  isLoading,
  showsTrouble,
  statedCount,
  statedTotal,
  undrawnWidth,
} from '../../../shared/reading/records/totals.ts';
import { selectorOf } from '../../../shared/reading/selector.ts';

/** How the reading went. */
interface Course {
  rows: number;
  hasGap: boolean;
  isStuck: boolean;
  requestFailed: boolean;
  isAtWork: boolean;
}

/** Why a list that leads no further may still not be whole. */
export function doubtOf(set: RecordSet, paging: Paging, course: Course): string | undefined {
  const { hasEarlier, unsure, page = 0, lastPage = 0 } = paging;
  const total = statedTotal(set) ?? 0;
  const [count, width] = [total || statedCount(set), undrawnWidth(set)];
  if (hasEarlier) return 'The pages before the one that was open were not read. Go to the first, and extract again.';
  if (page < lastPage) return `The pager shows ${lastPage} pages, but no way on from page ${page} was found.`;
  if (course.hasGap) return 'The list leapt while it scrolled, so rows may be missing. Extract again.';
  if (width) return `The grid has ${width} columns, and draws only some at a time. Those were read.`;
  if (course.isStuck) return 'Some rows were still loading. Extract again.';
  if (count > course.rows) return `The page speaks of ${count} rows, and ${course.rows} were read.`;
  if (total === course.rows) return undefined;
  if (unsure)
    return `A control that may lead to more rows was not used, as it may do something else: css=${selectorOf(unsure)}`;
  if (course.requestFailed) return 'A request to the site failed where more rows may have come. Extract again.';
  if (course.isAtWork || isLoading(set)) return 'The list was still loading. Extract again.';
  return showsTrouble(set) ? 'The page shows a notice where more rows would be. Observe it.' : undefined;
}
