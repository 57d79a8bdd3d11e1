import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseHTML } from 'linkedom';
import { chromium } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { findBrowser } from '../../host/browser/find-browser.ts';
import type { Tree } from './in-page.ts';

const SEALED = { 'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:" };
/** Outside an extension only open shadow roots can be entered. */
const EXTENSION_API = 'globalThis.chrome = { dom: { openOrClosedShadowRoot: (element) => element.shadowRoot } }';

export const unzip = (...path: string[]): string => gunzipSync(readFileSync(join(...path))).toString();

async function inPageScript(): Promise<string> {
  const lib = { entry: join(import.meta.dirname, 'in-page.ts'), formats: ['iife' as const], name: 'reader' };
  const built = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
  return `${EXTENSION_API}; ${(built as Rolldown.RolldownOutput[])[0]?.output[0].code}; reader.seenPage()`;
}

/** Opens each saved page in Chromium, offline, and gives what the reader sees of it, for `restore`. */
export async function seePages(folder: string, ids: string[]): Promise<Map<string, string>> {
  const script = await inPageScript();
  const browser = await chromium.launch({ executablePath: await findBrowser(process.env.TABSIGHT_BROWSER) });
  const seen = new Map<string, string>();
  try {
    const tab = await browser.newPage({ offline: true });
    // A page that refreshes to another address stays where it is.
    await tab.route('**/*', (route) => route.fulfill({ status: 204 }));
    for (const id of ids) {
      const [url, body] = [`http://saved.localhost/${id}`, unzip(folder, 'pages', `${id}.html.gz`)];
      const reply = { body, contentType: 'text/html; charset=utf-8', headers: SEALED };
      await tab.route(url, (route) => route.fulfill(reply), { times: 1 });
      await tab.goto(url, { waitUntil: 'domcontentloaded' });
      seen.set(id, await tab.evaluate<string>(script));
    }
  } finally {
    await browser.close();
  }
  return seen;
}

/** The reader's copy of a page, and the elements of it that Defuddle keeps. */
export function restore(seen: string): { body: Element; article: Set<Element> } {
  const { document } = parseHTML('<html><head></head><body></body></html>');
  const article = new Set<Element>();
  const fill = (element: Element, [, attributes, inArticle, children]: Exclude<Tree, string>): Element => {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    if (inArticle) article.add(element);
    for (const child of children)
      element.append(typeof child === 'string' ? child : fill(document.createElement(child[0]), child));
    return element;
  };
  const [head, body] = JSON.parse(seen);
  fill(document.head, head);
  return { body: fill(document.body, body), article };
}
