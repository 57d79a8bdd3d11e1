import { clip } from '../../../shared/text.ts';
import type { Widget } from '../view.ts';
import type { Move } from './move.ts';

const ROW_CHARS = 70;

const rowNote = ({ name, row }: Widget): string => (row && row !== name ? ` (${clip(row, ROW_CHARS)})` : '');

const nameOf = (widget: Widget): string => `"${clip(widget.name || widget.role, ROW_CHARS)}"${rowNote(widget)}`;

/** For the model: it begins with what tells the move from others. */
export function labelOf({ action, widget, value, secret, onto }: Move): string {
  const name = `${clip(widget?.name || widget?.role || 'page', ROW_CHARS)}${widget ? rowNote(widget) : ''}`;
  if (action === 'select') return `${value} (${name})`;
  if (action === 'scroll') return `scroll ${name}`;
  const given = secret ?? onto?.name ?? value ?? (action === 'uncheck' ? 'off' : undefined);
  return given === undefined ? name : `${name}: ${given}`;
}

/** For the history. */
export function describeMove({ action, widget, value, secret, onto, until, enters }: Move): string {
  const target = widget ? nameOf(widget) : 'the page';
  if (secret) return `fill ${target} with the secret ${secret}`;
  if (action === 'fill' || action === 'type') return `${enters ? 'search for' : 'type'} "${value}" in ${target}`;
  if (action === 'select') return `choose "${value}" in ${target}`;
  if (action === 'upload') return `upload "${value}" to ${target}`;
  if (action === 'press') return `press ${value} in ${target}`;
  if (action === 'scroll') return `scroll ${target} ${until ? `to "${until}"` : 'to the end'}`;
  if (action === 'accept' || action === 'dismiss') return `${action} the dialog${value ? ` with "${value}"` : ''}`;
  return onto ? `drag ${target} to ${nameOf(onto)}` : `${action} ${target}`;
}
