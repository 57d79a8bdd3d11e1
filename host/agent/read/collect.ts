import { ROOT_LIST, type RowsEvidence } from '../../../shared/extraction.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { PageMap } from '../../../shared/page-map.ts';
import { clip } from '../../../shared/text.ts';
import { stemSet } from '../../language/words.ts';
import { withoutModel } from '../../runs/context.ts';
import type { Inquiry } from '../language/inquiry.ts';
import type { Run } from '../run.ts';
import { lookAt } from '../view.ts';
import { aboutness } from './about.ts';
import { cover, found, isName } from './evidence.ts';
import type { Item, Listing } from './finding.ts';
import { sourceOf } from './finding.ts';
import { type Lead, likelihood, pageLeads } from './leads.ts';
import { searchStems } from './passages.ts';
import { open, Trail } from './trail.ts';

/** Under this share of what was asked for, every way to more is tried before the list is given up. */
const ENOUGH = 0.8;

const ARTICLE = 0.5;
const LISTING_PAGES = 4;
/** They say what is listed, not which of it. */
const ITEM_WORDS = stemSet('news item story article headline post entry result product link thing title front home');

type Row = Record<string, unknown>;

const folderOf = (url = ''): string => url.replace(/[^/]*\/?$/, '');

function itemOf(row: Row, inquiry: Inquiry, source: Item['source']): Item | undefined {
  const keys = Object.keys(row);
  const links = keys.filter((key) => /(?:^| )url(?: \d+)?$/.test(key) && row[key]);
  // A card may link to its section too.
  const [link] = links.sort(
    (a, b) => likelihood(String(row.title ?? ''), String(row[b])) - likelihood(String(row.title ?? ''), String(row[a])),
  );
  const name = ['title', link?.replace(/ ?url$/, ''), ...keys.filter((key) => typeof row[key] === 'string')].find(
    (key) => key && row[key],
  );
  const fields = inquiry.asks.flatMap(({ label, terms }) => {
    const key = keys.find((each) => each !== name && terms.some((term) => found(term, searchStems(each))));
    return key && row[key] !== null && row[key] !== undefined ? [[label, String(row[key])]] : [];
  });
  return name
    ? { title: String(row[name]), url: link && String(row[link]), fields: Object.fromEntries(fields), source }
    : undefined;
}

/** Where a list is mostly of articles, its links to sections and advertisers are left out. */
function preferArticles(items: Item[], map?: PageMap): Item[] {
  const mapped = new Map(map?.items.map(({ url, article }) => [url, article]));
  const articles = items.filter(({ title, url }) => (mapped.get(url) ?? likelihood(title, url)) >= ARTICLE);
  // A short headline looks like a section's name, but lies in the same folder as the others.
  const folders = new Set(
    articles.map(({ url }) => folderOf(url)).filter((folder) => !/^[^/]*\/\/[^/]*\/$/.test(folder)),
  );
  return articles.length >= items.length / 2
    ? items.filter((item) => articles.includes(item) || folders.has(folderOf(item.url)))
    : items;
}

/** A list's rows as items. `pageOf` gives the page of the row at a place. */
export function itemsOf(rows: Row[], inquiry: Inquiry, pageOf: (at: number) => Item['source'], map?: PageMap): Item[] {
  return preferArticles(
    rows.flatMap((row, at) => itemOf(row, inquiry, pageOf(at)) ?? []),
    map,
  );
}

/** Reads the open page's list, through its further pages and loads, until it has enough. */
async function harvest(run: Run, inquiry: Inquiry, listing: Listing): Promise<PageMap | undefined> {
  const context = withoutModel({
    ...run.context,
    settings: { ...run.context.settings, viewBudget: LIMITS.observeTokens },
  });
  const mapping = () => run.call('browser_analyze_page', {}, context);
  const map = await run.step('browser_analyze_page', 'map the page', mapping);
  if (map instanceof Error) return undefined;
  const source = sourceOf(map);
  const short = (listing.wanted ?? 0) - listing.items.length;
  const perPage = Math.max(
    1,
    map.items.filter(({ article }) => article >= ARTICLE).length || (map.lists[0]?.rows ?? 1),
  );
  // Later loads may be smaller than the first, and hold fewer articles.
  const maxPages = Math.min(LIMITS.listPages, short <= perPage ? 1 : 1 + Math.ceil((2 * (short - perPage)) / perPage));
  const args = { template: 'table' as const, maxPages };
  const action = maxPages > 1 ? 'read the list, scrolling and turning its pages' : 'read the list';
  const read = await run.step('browser_extract_structured', action, () =>
    run.call('browser_extract_structured', args, context),
  );
  if (read instanceof Error) return map;
  await run.record({ kind: 'read', tool: 'browser_extract_structured', args });
  if (maxPages > 1) listing.tried.push('scrolling', 'the next page');
  const runs = (read.fields[ROOT_LIST] as RowsEvidence).rows;
  const pageOf = (at: number): Item['source'] => ({
    ...source,
    url: runs.findLast(({ from }) => from <= at)?.url ?? source.url,
  });

  const after = maxPages > 1 ? await mapping().catch(() => undefined) : undefined;
  for (const item of itemsOf(read.data as Row[], inquiry, pageOf, {
    ...map,
    items: [...map.items, ...(after?.items ?? [])],
  })) {
    if (!listing.items.some(({ url, title }) => (item.url ? url === item.url : title === item.title)))
      listing.items.push(item);
  }
  return map;
}

/** Gathers as many items as were asked for, from the list that the goal names and then from the site's other listings. */
export async function collect(run: Run, inquiry: Inquiry, listing: Listing, leads: Lead[]): Promise<void> {
  const topic = inquiry.topic
    .map((words) => words.filter(({ stem, exact }) => exact || !ITEM_WORDS.has(stem)))
    .filter((words) => words.length);
  const sought = { text: inquiry.text, topic, words: [] };
  const view = leads.length
    ? await new Trail(run, leads).next({ ...sought, topic: inquiry.topic })
    : await lookAt(run, inquiry.text);
  if (!view) return;
  const about = aboutness(view);
  const [narrower] = pageLeads(sought, view, about)
    .filter(({ score, label, move }) => score >= (move ? 0.9 : 1) && (move || label.length < 30))
    .sort((a, b) => b.score - a.score);
  const isThere = topic.some((words) => !isName(words) && cover(words, about) >= 0.5);
  if (narrower && !isThere) await new Trail(run, [narrower]).next(sought);

  const map = await harvest(run, inquiry, listing);
  const wanted = listing.wanted ?? 0;
  // Other listings hold other things, so they serve only a goal that is not about one of them.
  const isNarrow = Boolean(narrower) || isThere;
  const others = (map?.listingLinks ?? []).filter(
    ({ text, url }) =>
      !isNarrow || topic.some((words) => cover(words, searchStems(`${text} ${url.replace(/\W/g, ' ')}`)) >= 0.5),
  );
  if (listing.items.length < wanted * ENOUGH && Number.isFinite(wanted))
    listing.tried.push("the site's other listings");
  for (const { text, url } of others.slice(0, LISTING_PAGES)) {
    if (listing.items.length >= (Number.isFinite(wanted) ? wanted * ENOUGH : 1)) break;
    if (await open(run, url, { label: clip(text, 70), score: 1 })) await harvest(run, inquiry, listing);
  }
  listing.items.splice(wanted);
}
