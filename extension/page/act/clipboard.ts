import { fail } from '../../../shared/failure.ts';
import type { PageCalls } from '../../../shared/protocol/page-calls.ts';
import { type Draft, toDrafts } from '../observe/lines.ts';
import { isSecret } from '../observe/secrets.ts';
import { fieldValue } from '../observe/state.ts';
import { walk } from '../observe/walk.ts';
import { mustResolve } from '../resolve.ts';
import { focusedElement } from '../tree.ts';
import { FROM_USER } from './fields.ts';

/** Text comes and goes in a `DataTransfer` made here, so the user's clipboard is never touched. */

/** Spreadsheets put cells on the clipboard both as tab-separated text and as a table. */
function asTable(text: string): string {
  const table = document.createElement('table');
  for (const line of text.replace(/\r?\n$/, '').split(/\r?\n/)) {
    const row = table.insertRow();
    for (const cell of line.split('\t')) row.insertCell().textContent = cell;
  }
  return table.outerHTML;
}

export const paste: PageCalls['paste'] = ({ text }) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  if (/\S\t/.test(text)) clipboardData.setData('text/html', asTable(text));
  return {
    handled: !(focusedElement() ?? document.body).dispatchEvent(
      new ClipboardEvent('paste', { ...FROM_USER, clipboardData }),
    ),
  };
};

function shownText(element: Element): string {
  if (element.matches('input, textarea, select')) return fieldValue(element);
  const write = (part: Draft['parts'][number]): string =>
    typeof part === 'string'
      ? part.replace(' | ', '\t')
      : part.kind === 'text'
        ? part.text
        : part.region
          ? ''
          : part.name;
  const lines = toDrafts(walk({ root: element }).pieces).map((draft) =>
    draft.parts
      .map(write)
      .join('')
      .replace(/ *\t */g, '\t')
      .replace(/ +/g, ' ')
      .trim(),
  );
  return lines.filter(Boolean).join('\n');
}

/** A target's text, or else what the page would put on the clipboard for its selection. */
export const copy: PageCalls['copy'] = ({ ref }) => {
  const source = ref === undefined ? (focusedElement() ?? document.body) : mustResolve(ref);
  if (isSecret(source)) fail('not_allowed', 'Passwords and card numbers are never copied.', 'Ask the user for it.');
  if (ref !== undefined) return shownText(source);
  const clipboardData = new DataTransfer();
  source.dispatchEvent(new ClipboardEvent('copy', { ...FROM_USER, clipboardData }));
  return clipboardData.getData('text/plain') || String(getSelection());
};
