import type { ContentFormat } from '../page-model.ts';
import { toMarkdown } from './markdown.ts';
import { closeUpMarks } from './marks.ts';
import { toPlainText } from './plain-text.ts';
import { toProse } from './prose.ts';
import { toSimplifiedHtml } from './simplified-html.ts';
import { leadWithTitle } from './title.ts';

/** Writes an element, and uses it up. Markdown starts with `title`. The result holds marks. */
export function writeContent(element: Element, format: Exclude<ContentFormat, 'html'>, title: string): string {
  // The writers take a holder's content, and the element may itself be a table, a list or a field.
  const isBody = element.localName === 'body';
  const root = isBody ? element : element.ownerDocument.createElement('div');
  if (!isBody) root.append(element);
  if (format === 'simplified-html') return toSimplifiedHtml(root);
  if (format === 'markdown') leadWithTitle(root, title);
  toProse(root);
  return closeUpMarks(format === 'markdown' ? toMarkdown(root) : toPlainText(root));
}
