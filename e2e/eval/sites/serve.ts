import { ENGINE_NAMES } from '../../../shared/search/engine.ts';
import { startSite } from '../../support/site.ts';
import { addressOf, type Page, placeOf, type SiteState } from './page.ts';
import { searchPages } from './search.ts';
import { ACCOUNT } from './shop.ts';

export interface Sites {
  state: SiteState;
  /** The settings that keep Tabsight to these sites and their search engine, and the shop's secret. */
  env: Record<string, string>;
  withPort(text: string): string;
  reset(): void;
  close(): void;
}

/** One loopback server for all the pages, each site on a host of its own. */
export async function serve(own: Page[]): Promise<Sites> {
  const server = await startSite();
  const pages = new Map([...own, ...searchPages(own)].map((page) => [page.place, page]));
  const withPort = (text: string): string => text.replaceAll(':PORT', `:${server.port}`);
  const fresh = (): SiteState => ({
    places: new Set(pages.keys()),
    visited: [],
    sent: [],
    signedIn: false,
    cart: [],
    orders: [],
  });
  const state = fresh();
  const urls = [...pages.keys()].map((place) => new URL(withPort(addressOf(place))));

  for (const { pathname } of urls) {
    server.route(pathname, ({ method, headers, query, body }, response) => {
      const place = placeOf(`http://${headers.host}${pathname}`);
      const page = pages.get(place);
      if (!page) return response.writeHead(404).end('<title>Missing</title>No such page here');
      const posted = method === 'POST';
      const fields = Object.fromEntries(posted ? new URLSearchParams(body) : query);
      state.visited.push(place);
      if (posted) state.sent.push({ place, fields });
      return withPort(page.html(fields, state, posted));
    });
  }

  const secret = `TABSIGHT_SECRET_${ACCOUNT.secret.toUpperCase()}`;
  const env = {
    TABSIGHT_ONLY_SITES: [...new Set(urls.map(({ hostname }) => hostname))].join(','),
    TABSIGHT_SEARCH_URLS: ENGINE_NAMES.map((name) => `${name}=${withPort(addressOf(`search/${name}`))}`).join(','),
    [secret]: ACCOUNT.password,
    [`${secret}_ORIGIN`]: withPort(addressOf('shop/')),
  };
  return { state, env, withPort, reset: () => Object.assign(state, fresh()), close: server.close };
}
