import { isUtf8 } from 'node:buffer';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { dirname, join, relative, sep } from 'node:path';
import mime from 'mime';
import { allowedPath } from './allowed-paths.ts';
import type { Settings } from './setting-table.ts';

/** A name of its own shares no cookies or site rule with the user's other local servers. Chrome resolves it itself. */
const HOST = 'tabsight-preview.localhost';

const PAGE_TYPE = /^(?:text\/html|application\/xhtml\+xml|image\/svg\+xml)$/;
const PART_TYPE = /^(?:text\/(?:css|javascript|vtt)$|(?:image|font|audio|video)\/)/;
const PART_USE = /^(?:style|script|image|font|audio|video|track)$/;

const HEADERS = {
  'cache-control': 'no-store',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

/** A saved page may be a stranger's. It can use files as parts of itself, but not fetch them to read. */
function mayServe(type: string, use: string | undefined): boolean {
  if (PAGE_TYPE.test(type)) return use !== 'empty';
  return PART_TYPE.test(type) && (use === undefined || PART_USE.test(use));
}

const toUrlPath = (path: string): string => path.split(sep).map(encodeURIComponent).join('/');

export interface PreviewServer {
  /** The address of a file, given with the root that holds it. */
  addressOf(root: string, path: string): string;
  close(): void;
}

/** Serves pages from the allowed folders on loopback, under a first step that cannot be guessed. */
export async function startPreviewServer(settings: Settings): Promise<PreviewServer> {
  const sites = new Map<string, { root: string; folder: string }>();
  const tokenIn = (url: URL): string => url.pathname.split('/')[1] ?? '';

  async function answer({ method, headers, url: target }: IncomingMessage, response: ServerResponse): Promise<unknown> {
    if (headers.host !== origin.host || (method !== 'GET' && method !== 'HEAD')) return response.writeHead(403).end();
    const url = new URL(origin.origin + target);
    const site = sites.get(tokenIn(url));
    if (!site) {
      // A built page names its parts from `/`, by which it means its own folder.
      const token = tokenIn(new URL(headers.referer ?? origin));
      const from = sites.get(token);
      if (!from) throw new Error('No token');
      const location = `/${toUrlPath(join(token, from.folder))}${url.pathname}${url.search}`;
      return response.writeHead(307, { ...HEADERS, location }).end();
    }
    const steps = url.pathname.replace(/\/$/, '/index.html').split('/').slice(2).map(decodeURIComponent);
    const path = await allowedPath(join(site.root, ...steps), settings);
    const type = mime.getType(path) ?? '';
    if (!mayServe(type, headers['sec-fetch-dest']) || !(await stat(path)).isFile())
      throw new Error('Not a page or a part');
    const body = await readFile(path);
    // Chrome guesses UTF-8 for a file, but never for what a server sends.
    const charset = type.startsWith('text/') && isUtf8(body) ? '; charset=utf-8' : '';
    return response.writeHead(200, { ...HEADERS, 'content-type': type + charset }).end(body);
  }

  const server = createServer((request, response) =>
    answer(request, response).catch(() => {
      if (!response.headersSent) response.writeHead(404, { 'content-type': 'text/plain' }).end('Not found');
    }),
  );
  // It must never be what keeps the process alive.
  server.unref().on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = new URL(`http://${HOST}:${(server.address() as AddressInfo).port}`);

  return {
    addressOf(root, path) {
      const folder = relative(root, dirname(path));
      const [token = randomBytes(16).toString('hex')] =
        [...sites].find(([, site]) => site.root === root && site.folder === folder) ?? [];
      sites.set(token, { root, folder });
      return `${origin.origin}/${token}/${toUrlPath(relative(root, path))}`;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
