import { dropLineNumbers } from './code.ts';
import { HEADINGS } from './dom.ts';
import { markOf, REF_ATTRIBUTE } from './marks.ts';
import { writeNotation } from './notation.ts';

/** Markdown and text have no controls, so each is written as what it shows. */

/** Set on a field whose value was withheld. */
export const FILLED = 'data-filled';
/** Set on the summary of a closed `<details>`, whose text was left out. */
export const COLLAPSED = 'data-collapsed';

function shownBy(field: Element): string {
  if (field.hasAttribute(FILLED)) return '••••';
  if (field.localName === 'select')
    return [...field.querySelectorAll('option[selected]')].map((option) => option.textContent).join(', ');
  if (field.localName === 'textarea') return field.textContent ?? '';
  if (field.matches('[type=checkbox], [type=radio]')) return field.hasAttribute('checked') ? '☑' : '☐';
  return field.getAttribute('value') || (field.getAttribute('placeholder') ?? '');
}

/** Replaces fields by their text and refs by marks, and puts into words what only the page's looks tell. */
export function toProse(root: Element): void {
  writeNotation(root);
  dropLineNumbers(root);
  for (const summary of root.querySelectorAll(`summary[${COLLAPSED}]`))
    (summary.querySelector(HEADINGS) ?? summary).append(' (collapsed)');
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
