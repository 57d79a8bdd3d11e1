import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Visit {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingMessage['headers'];
  body: string;
}

type Route = string | ((visit: Visit, response: ServerResponse) => unknown);

export type Site = Awaited<ReturnType<typeof startSite>>;

/**
 * A loopback site. A route is HTML, or a function that returns HTML or ends the response itself. Any path under
 * /api answers `ok`, after `?ms=` milliseconds; /never does not answer.
 */
export async function startSite() {
  const routes = new Map<string, Route>([['/never', () => {}]]);
  const visits: Visit[] = [];
  const server = createServer(async (request, response) => {
    const { pathname: path, searchParams: query } = new URL(request.url ?? '', 'http://site');
    const visit = { method: request.method ?? '', path, query, headers: request.headers, body: await text(request) };
    visits.push(visit);
    response.setHeader('content-type', 'text/html; charset=utf-8').setHeader('cache-control', 'no-store');
    const route =
      routes.get(path) ?? (path.startsWith('/api') ? () => sleep(Number(query.get('ms')), 'ok') : undefined);
    if (route === undefined) return response.writeHead(404).end('<title>Missing</title>No such page here');
    const body = typeof route === 'string' ? route : await route(visit, response);
    if (typeof body === 'string') response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const url = (path = '/', host = '127.0.0.1') => `http://${host}:${port}${path}`;

  return {
    port,
    url,
    visits,
    visitsTo: (path: string) => visits.filter((visit) => visit.path === path),
    route(path: string, route: Route) {
      routes.set(path, route);
      return url(path);
    },
    /** Serves a page at a path of its own, and gives its address. */
    page(html: string, host?: string) {
      const path = `/page${routes.size}`;
      routes.set(path, `<!doctype html>${html}`);
      return url(path, host);
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
