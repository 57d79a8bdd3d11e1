import { emptiness } from '../../../shared/reading/records/emptiness.ts';
import { findRecordSets } from '../../../shared/reading/records/find.ts';
import type { List } from '../../../shared/reading/records/list.ts';
import { listAround } from '../../../shared/reading/records/scope.ts';
import { localeOf } from '../../../shared/reading/values/locale.ts';
import type { Snapshot } from '../snapshot.ts';
import { Journey } from './journey.ts';
import { startWithFields } from './learn.ts';
import { Ledger } from './ledger.ts';
import { engineReader, SEARCH_FIELDS } from './search-reader.ts';
import { showtimeReader } from './showtime-reader.ts';
import { TableReader } from './table-reader.ts';
import type { ListContext, ListRequest, Reader, Start } from './types.ts';

const NO_LIST = 'No such list was found on the page. Observe it, and give the ref of the list as the scope.';
const OTHER_LIST = 'The page says that it found nothing, so these rows may be of another list. Observe it.';

function startTable({ document, root, url }: Snapshot): Start {
  const [set] = findRecordSets(root, url);
  const reader = set && new TableReader(set.recipe, localeOf(document, url));
  return { reader, sheet: set && reader?.sheetOf(set) };
}

async function begin(snapshot: Snapshot, request: ListRequest, context: ListContext): Promise<Start> {
  const { shape } = request;
  const { document, root, url } = snapshot;
  const using = (reader: Reader): Start => ({ reader, sheet: reader.read(root, url) });
  if (shape === 'table') return startTable(snapshot);
  if (shape === 'showtime') return using(showtimeReader(localeOf(document, url)));
  if (shape !== 'search_result') return startWithFields(snapshot, shape, request, context);
  const engine = engineReader(root, url);
  return engine ? using(engine) : startWithFields(snapshot, SEARCH_FIELDS, request, context);
}

/** The rows of one list of a page, and of the pages after it. The tab is left where the reading ended. */
export async function extractList(given: Snapshot, request: ListRequest, context: ListContext): Promise<List> {
  const snapshot = request.shape === 'showtime' ? given : { ...given, root: listAround(given.root, given.url) };
  const { reader, sheet, notes } = await begin(snapshot, request, context);

  const empty = emptiness(snapshot.root, snapshot.url, sheet?.set);
  if (!reader || !sheet || empty === 'empty') {
    const stopped = empty ? undefined : NO_LIST;
    const columns = (!empty && reader?.columns) || new Map();
    return { ...new Ledger().write(columns), pages: 1, complete: !stopped, stopped, notes };
  }
  const maxPages = request.maxPages ?? (request.shape === 'table' ? undefined : 1);
  const journey = new Journey({ snapshot, sheet }, reader, empty ? 1 : maxPages, context);
  const stopped = await journey.run().then((reason) => (empty ? OTHER_LIST : reason));
  const list = {
    ...journey.ledger.write(reader.columns),
    pages: journey.pages,
    complete: !stopped,
    stopped,
    notes,
  };
  reader.finish?.(list);
  return list;
}
