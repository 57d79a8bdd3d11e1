import { shareOf } from '../../../shared/collections.ts';
import { lineage } from '../../../shared/reading/dom.ts';
import type { ColumnEvidence, ListField } from '../../../shared/reading/records/list.ts';
import { isSeen, seenAll, seenText } from '../../../shared/reading/snapshot.ts';
import type { Engine, SearchResult } from '../../../shared/search/engine.ts';
import { ENGINES } from '../../../shared/search/engines.ts';
import { destinationOf } from '../../../shared/search/links.ts';
import { sheetOfRows } from './found-rows.ts';
import type { Reader, Row, Sheet } from './types.ts';

export const SEARCH_FIELDS: ListField[] = [
  { name: 'title', type: 'string' },
  { name: 'url', type: 'string', format: 'uri' },
  { name: 'snippet', type: 'string' },
];

const unspaced = (text: string): string => text.replace(/\s/g, '');

/** The innermost element that shows a text. */
const showing = (within: Element, text: string): Element | undefined =>
  [within, ...within.querySelectorAll('*')].findLast(
    (each) => text && unspaced(seenText(each)).includes(unspaced(text)) && isSeen(each),
  );

/** An engine's parser gives no elements, so each result is looked for on the page, and left out if it is not seen. */
function rowsOf(results: SearchResult[], root: Element, pageUrl: string): Row[] {
  const links = seenAll(root, 'a[href]').map((link) => ({
    link,
    url: destinationOf(link.getAttribute('href'), pageUrl),
  }));
  const found = results.flatMap((result) => {
    const link = links.find((each) => each.url === result.url && showing(each.link, result.title))?.link;
    return link ? [{ ...result, link }] : [];
  });
  return found.map(({ title, url, snippet, link }): Row => {
    const block =
      lineage(link).findLast(
        (each, at) =>
          at < 12 && !each.contains(root) && found.every((other) => other.link === link || !each.contains(other.link)),
      ) ?? link;
    const holder = showing(block, snippet);
    return {
      record: { parts: [block], cells: [{ key: 'a', kind: 'link', text: url, element: link }] },
      values: {
        title: { value: title, quote: title, element: showing(link, title) ?? link },
        url: { value: url, quote: link.getAttribute('href') ?? url, element: link },
        snippet: holder && { value: snippet, quote: snippet, element: holder },
      },
    };
  });
}

class EngineReader implements Reader {
  readonly columns = new Map<string, ColumnEvidence>(SEARCH_FIELDS.map(({ name }) => [name, { confidence: 0.98 }]));
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  read(root: Element, url: string): Sheet | undefined {
    const page = this.#engine.parse(root.ownerDocument, url);
    const sheet = sheetOfRows(rowsOf(page?.results ?? [], root, url));
    return sheet && { ...sheet, nextUrl: page?.next };
  }
}

/**
 * A reader for a known engine's page, which is known by its address or, behind a proxy, by its markup. YouTube's
 * parser is for fetched pages: a tab's data goes stale as the user moves on.
 */
export function engineReader(root: Element, url: string): Reader | undefined {
  const labels = new URL(url).hostname.split('.');
  const engines = Object.entries(ENGINES).filter(([name]) => name !== 'youtube');
  const engine = engines.find(([name, { parse }]) => {
    if (
      labels.slice(-3).includes(name) &&
      /^(?:www|html|search|cn)$/.test(labels[0] === name ? 'www' : (labels[0] ?? ''))
    )
      return true;
    const results = parse(root.ownerDocument, url)?.results ?? [];
    return results.length > 2 && shareOf(results, ({ snippet }) => snippet) > 0.5;
  })?.[1];
  return engine && new EngineReader(engine);
}
