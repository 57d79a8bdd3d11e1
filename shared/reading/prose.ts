import { markOf, REF_ATTRIBUTE } from './marks.ts';

/** Markdown and text have no controls, so each is written as what it shows. */

/** Set on a field whose value was withheld. */
export const FILLED = 'data-filled';

function shownBy(field: Element): string {
  if (field.hasAttribute(FILLED)) return '••••';
  if (field.localName === 'select')
    return [...field.querySelectorAll('option[selected]')].map((option) => option.textContent).join(', ');
  if (field.localName === 'textarea') return field.textContent ?? '';
  if (field.matches('[type=checkbox], [type=radio]')) return field.hasAttribute('checked') ? '☑' : '☐';
  return field.getAttribute('value') || (field.getAttribute('placeholder') ?? '');
}

/** Replaces fields by their text, and refs by marks. */
export function toProse(root: Element): void {
  for (const control of root.querySelectorAll(`[${REF_ATTRIBUTE}]`)) {
    const mark = markOf(control.getAttribute(REF_ATTRIBUTE));
    if (control.matches('a, button, td, th, li')) control.prepend(mark);
    else (control.closest('select') ?? control).before(mark);
  }
  for (const field of root.querySelectorAll('input, select, textarea')) {
    const lines = ` ${shownBy(field)} `.split('\n');
    for (const [index, line] of lines.entries())
      field.before(...(index ? [root.ownerDocument.createElement('br')] : []), line);
    field.remove();
  }
}
