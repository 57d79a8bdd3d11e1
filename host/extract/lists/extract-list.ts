import { findRecordSets } from '../../../shared/reading/records/find.ts';
import { lineage } from '../../../shared/reading/records/measure.ts';
import { localeOf } from '../../../shared/reading/values/locale.ts';
import type { Snapshot } from '../snapshot.ts';
import { Journey } from './journey.ts';
import { startWithFields } from './learn.ts';
import { Ledger } from './ledger.ts';
import { engineReader, SEARCH_FIELDS } from './search-reader.ts';
import { showtimeReader } from './showtime-reader.ts';
import { TableReader } from './table-reader.ts';
import type { List, ListContext, ListRequest, Reader, Start } from './types.ts';

/** Only some elements have refs, so the ref of a link in a row stands for the list round it. */
function startTable({ document, root, url }: Snapshot): Start {
  for (const around of lineage(root).filter((each) => document.body.contains(each))) {
    const [set] = findRecordSets(around, url);
    if (!set) continue;
    const reader = new TableReader(set.recipe, localeOf(document, url));
    return { reader, sheet: reader.sheetOf(set), modelCalls: 0 };
  }
  return { modelCalls: 0 };
}

async function begin(snapshot: Snapshot, request: ListRequest, context: ListContext): Promise<Start> {
  const { shape } = request;
  const { document, root, url } = snapshot;
  const using = (reader: Reader): Start => ({ reader, sheet: reader.read(root, url), modelCalls: 0 });
  if (shape === 'table') return startTable(snapshot);
  if (shape === 'showtime') return using(showtimeReader(localeOf(document, url)));
  if (shape !== 'search_result') return startWithFields(snapshot, shape, request, context);
  const engine = engineReader(root, url);
  return engine ? using(engine) : startWithFields(snapshot, SEARCH_FIELDS, request, context);
}

/** The rows of one list of a page, and of the pages after it. The tab is left where the reading ended. */
export async function extractList(snapshot: Snapshot, request: ListRequest, context: ListContext): Promise<List> {
  const { reader, sheet, modelCalls, notes } = await begin(snapshot, request, context);
  const extras = { modelCalls, ...(notes?.length && { notes }) };
  if (!reader || !sheet) {
    const stopped = 'No such list was found on the page. Observe it, and give the ref of the list as the scope.';
    return { ...new Ledger().write(reader?.columns ?? new Map()), pages: 1, complete: false, stopped, ...extras };
  }
  const maxPages = request.maxPages ?? (request.shape === 'table' ? undefined : 1);
  const journey = new Journey({ snapshot, sheet }, reader, maxPages, context);
  const stopped = await journey.run();
  const list = {
    ...journey.ledger.write(reader.columns),
    pages: journey.pages,
    complete: !stopped,
    stopped,
    ...extras,
  };
  reader.finish?.(list);
  return list;
}
