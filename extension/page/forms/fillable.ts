import type { FormField } from '../../../shared/forms/model.ts';
import type { ControlPiece } from '../observe/pieces.ts';
import { isEditingHost } from '../observe/roles.ts';
import { sightOf } from '../observe/sight.ts';
import { isDisabled, isReadOnly } from '../observe/state.ts';
import { lineage } from '../tree.ts';

const NOT_TYPED = /^(?:button|submit|reset|image|file|hidden)$/;
const LEAST_SIZE = 5;

function controlOf({ element, role }: ControlPiece): FormField['control'] | undefined {
  if (element instanceof HTMLSelectElement) return 'select';
  if (role === 'checkbox' || role === 'switch') return 'checkbox';
  if (role === 'radio') return 'radio';
  if (element.getAttribute('aria-haspopup') === 'listbox') return 'picker';
  if (role === 'combobox' && !element.hasAttribute('list')) return 'picker';
  if (element instanceof HTMLInputElement) return NOT_TYPED.test(element.type) ? undefined : 'input';
  return element instanceof HTMLTextAreaElement || isEditingHost(element) ? 'multiline' : undefined;
}

/** A field that is laid out for robots to fill, and kept from people in a way that the walk lets pass. */
function isHoneypot(element: Element, control: FormField['control']): boolean {
  const around = lineage(element).map((each) => ({ each, style: getComputedStyle(each) }));
  const box = element.getBoundingClientRect();
  if (box.bottom + scrollY < -box.height - 2_000 && !around.some(({ each }) => each.scrollTop)) return true;
  if (box.right + scrollX <= 0 && around[0]?.style.direction === 'ltr' && !around.some(({ each }) => each.scrollLeft))
    return true;
  if (
    element.getAttribute('tabindex') === '-1' &&
    control !== 'radio' &&
    around.some(({ each, style }) => each.getAttribute('aria-hidden') === 'true' || Number(style.zIndex) < 0)
  )
    return true;
  // Pages shrink or fade the other kinds on purpose, and draw something better in their place.
  if (control !== 'input' && control !== 'multiline') return false;
  if (element.getAttribute('autocomplete') === 'one-time-code') return false;
  const { clientWidth, clientHeight } = element;
  if (Math.min(box.width, box.height) < LEAST_SIZE || (element.matches('input') && !(clientWidth && clientHeight)))
    return true;
  return around.some(({ each, style }) => sightOf(each, style, 'visible', 'open') === 'faint');
}

/** What kind of field a control is, if a person could fill it now. */
export function fillableAs(piece: ControlPiece): FormField['control'] | undefined {
  const control = controlOf(piece);
  if (!control || isDisabled(piece.element) || (control !== 'picker' && isReadOnly(piece.element))) return undefined;
  // A box that its label stands in for is as visible as the label.
  return isHoneypot(piece.node as Element, control) ? undefined : control;
}
