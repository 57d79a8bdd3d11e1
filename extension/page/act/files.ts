import { fromBase64 } from '../../../shared/base64.ts';
import { fail } from '../../../shared/failure.ts';
import type { Upload } from '../../../shared/protocol/methods.ts';
import type { PageCalls } from '../../../shared/protocol/page-calls.ts';
import { isDisabled } from '../observe/state.ts';
import { mustResolve, resolve } from '../resolve.ts';
import { queryDeep } from '../tree.ts';
import { announceChange, FROM_USER } from './fields.ts';

/** Files reach the page in a `DataTransfer` made here, which needs no file access. */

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

export const addressOf: PageCalls['addressOf'] = ({ ref }) => {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  const link = target.closest('a');
  const media = target.matches('img, video, audio') ? (target as HTMLImageElement).currentSrc : '';
  const leadsAway = link && !/^(?:#|javascript:|$)/.test(link.getAttribute('href') ?? '');
  return { url: media || (leadsAway ? link.href : '') };
};
