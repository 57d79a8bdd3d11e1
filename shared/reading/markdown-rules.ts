import TurndownService from 'turndown';
import { upTo } from '../collections.ts';
import { fenceFor, tidy } from '../text.ts';
import { withoutMarks } from './marks.ts';

/** Holds finished Markdown, on an `<hr>` since Turndown drops any other empty block. */
export const WRITTEN = 'data-written';
/** On a wrapper that adds nothing to its content. */
export const GROUP = 'data-group';
/** On a list item: its bullet or number. */
export const BULLET = 'data-bullet';

const hasWords = (content: string): boolean => withoutMarks(content).trim() !== '';

const destination = (address: string): string =>
  address.replace(/[\s<>`\\]/g, encodeURIComponent).replace(/[()]/g, '\\$&');

function link(content: string, anchor: Element): string {
  const href = anchor.getAttribute('href');
  if (!href) return content;
  const wrap = (words: string): string => `[${words}](${destination(href)})`;
  if (!content.includes('\n')) {
    const name = hasWords(content) ? '' : service.escape(tidy(anchor.getAttribute('aria-label')));
    // After "!", a link would read as an image.
    const gap = anchor.previousSibling?.textContent?.endsWith('!') ? ' ' : '';
    return name || hasWords(content) ? gap + wrap(content + name) : content;
  }
  // A link cannot span blocks, so a card's link goes on its heading or its first line.
  const lines = content.split('\n');
  const open = upTo(lines, (line) => line.includes('```')).filter((line) => hasWords(line) && !line.startsWith('|'));
  const chosen = open.find((line) => line.startsWith('#')) ?? open.find((line) => !line.startsWith('![')) ?? open[0];
  if (chosen === undefined) return content;
  const [opening = ''] = /^\s*(?:(?:#+|[->]|\d+\.) )*/.exec(chosen) ?? [];
  return lines.with(lines.indexOf(chosen), opening + wrap(chosen.slice(opening.length).trim())).join('\n');
}

function image(element: Element): string {
  const [alt, source] = [service.escape(tidy(element.getAttribute('alt'))), element.getAttribute('src')];
  return source ? `![${alt}](${destination(source)})` : alt;
}

function inlineCode(content: string, element: Element): string {
  const code = tidy(element.textContent);
  if (!hasWords(code)) return content;
  const fence = fenceFor(code, 1);
  const padding = fence.length > 1 ? ' ' : '';
  // Backticks that touch another span's would pair up wrongly, and let this text out as markup.
  const gap = /[<[]/.test(code) && !withoutMarks(element.previousSibling?.nodeValue ?? '') ? ' ' : '';
  const link = element.querySelector('a[href]')?.getAttribute('href');
  const span = fence + padding + code + padding + fence;
  return gap + (link && !element.closest('a') ? `[${span}](${destination(link)})` : span);
}

function listItem(content: string, item: Element): string {
  if (!hasWords(content)) return content.trim();
  const bullet = `${item.getAttribute(BULLET) ?? '-'} `;
  return `\n${bullet}${content.trim().replace(/\n(?=.)/g, `\n${' '.repeat(bullet.length)}`)}\n`;
}

const heading = (content: string, { localName }: Element): string =>
  hasWords(content) ? `\n\n${'#'.repeat(Number(localName[1]))} ${tidy(content)}\n\n` : content;

const emphasis =
  (sign: string) =>
  (content: string): string =>
    hasWords(content) && !content.includes('\n') ? sign + content + sign : content;

const service = new TurndownService({ hr: '---' });
const escapeMarkdown = service.escape.bind(service);

// Turndown leaves "<" and "&" alone, so a page's text could pass for HTML.
service.escape = (text: string): string =>
  escapeMarkdown(text)
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replace(/<(?![\s\d=])/g, '&lt;')
    .replaceAll('~~', '\\~\\~');

export const escapeForMarkdown = (text: string): string => service.escape(text);

const RULES: Record<string, TurndownService.Rule> = {
  link: { filter: 'a', replacement: link },
  image: { filter: 'img', replacement: (_content, element) => image(element) },
  code: { filter: ['code', 'kbd', 'samp'], replacement: inlineCode },
  listItem: { filter: 'li', replacement: listItem },
  heading: { filter: ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'], replacement: heading },
  strong: { filter: ['strong', 'b'], replacement: emphasis('**') },
  emphasis: { filter: ['em', 'i'], replacement: emphasis('*') },
  struck: { filter: ['del', 's'], replacement: emphasis('~~') },
  group: { filter: (element) => element.hasAttribute(GROUP), replacement: (content) => content },
  written: {
    filter: (element) => element.hasAttribute(WRITTEN),
    replacement: (_content, element) => `\n\n${element.getAttribute(WRITTEN)}\n\n`,
  },
};
for (const [name, rule] of Object.entries(RULES)) service.addRule(name, rule);

/** The Markdown of an element's content. */
export const convert = (element: Element): string =>
  element.firstElementChild ? service.turndown(element as HTMLElement) : service.escape(tidy(element.textContent));
