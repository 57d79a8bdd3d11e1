import { escapeText, quote } from '../../shared/notation.ts';
import { tidy } from '../../shared/text.ts';
import type { Presentation } from './handler.ts';

/**
 * Adds what the user selected in a lent tab. It is one quoted line after our own, so that it can forge nothing and
 * the page's text cannot forge it. A JSON reply has it already, as a string.
 */
export function withSelection(shown: Presentation, { selection }: { selection?: string }): Presentation {
  if (!selection || shown.text.startsWith('{')) return shown;
  const [header, ...rest] = shown.text.split('\n');
  const quoted = quote(escapeText(selection.split(/\n+/).map(tidy).join('\n'), false));
  return { ...shown, text: [header, `untrusted text that the user selected: ${quoted}`, ...rest].join('\n') };
}
