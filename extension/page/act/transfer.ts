import { fromBase64 } from '../../../shared/base64.ts';
import { fail } from '../../../shared/failure.ts';
import type { Upload } from '../../../shared/protocol/methods.ts';
import type { PageCalls } from '../../../shared/protocol/page-calls.ts';
import { toDrafts } from '../observe/lines.ts';
import { isSecret } from '../observe/secrets.ts';
import { fieldValue, isDisabled } from '../observe/state.ts';
import { walk } from '../observe/walk.ts';
import { mustResolve, resolve } from '../resolve.ts';
import { focusedElement, queryDeep } from '../tree.ts';
import { announceChange } from './fields.ts';

/** Files and text reach the page in a `DataTransfer` made here, which needs neither file access nor the clipboard. */

const FROM_USER = { bubbles: true, cancelable: true, composed: true };

function transferOf(files: Upload[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, type, data } of files) transfer.items.add(new File([fromBase64(data)], name, { type }));
  return transfer;
}

/** Gives files to an input, or says why a person could not have. */
export function giveFiles(input: HTMLInputElement, files: Upload[]): string | undefined {
  if (files.length > 1 && !input.multiple) return 'The field takes one file at a time.';
  const kinds = input.accept.toLowerCase().match(/[^\s,]+/g) ?? [];
  const fits = ({ name, type }: Upload, kind: string): boolean =>
    kind.startsWith('.')
      ? name.toLowerCase().endsWith(kind)
      : kind === '*/*' || !kind.includes('/') || type.startsWith(kind.replace('*', ''));
  if (kinds.length && !files.every((file) => kinds.some((kind) => fits(file, kind))))
    return 'The field does not accept that kind of file.';
  input.files = transferOf(files).files;
  announceChange(input);
  return undefined;
}

export const upload: PageCalls['upload'] = ({ ref, files }) => {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  const inside = queryDeep('input[type=file]', target);
  const input = target.closest('label')?.control ?? (inside.length === 1 ? inside[0] : target);
  if (!(input instanceof HTMLInputElement) || input.type !== 'file') return { given: false };
  if (isDisabled(input)) return { obstacle: 'disabled' };
  const problem = giveFiles(input, files);
  return problem ? fail('rejected', problem, 'Choose other files.', input.accept) : { given: true };
};

/** A page accepts a drop by cancelling `dragover`. */
export const dropFiles: PageCalls['dropFiles'] = ({ ref, files }) => {
  const [target, dataTransfer] = [mustResolve(ref), transferOf(files)];
  const send = (type: string): boolean => target.dispatchEvent(new DragEvent(type, { ...FROM_USER, dataTransfer }));
  send('dragenter');
  const accepts = !send('dragover');
  send(accepts ? 'drop' : 'dragleave');
  return accepts;
};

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
  const write = (part: ReturnType<typeof toDrafts>[number]['parts'][number]): string =>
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

export const addressOf: PageCalls['addressOf'] = ({ ref }) => {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  const link = target.closest('a');
  const media = target.matches('img, video, audio') ? (target as HTMLImageElement).currentSrc : '';
  const leadsAway = link && !/^(?:#|javascript:|$)/.test(link.getAttribute('href') ?? '');
  return { url: media || (leadsAway ? link.href : '') };
};
