import { fail } from '../../../shared/failure.ts';
import type { FieldState, Obstacle, PageCalls } from '../../../shared/protocol/page-calls.ts';
import { within } from '../../../shared/waiting.ts';
import { slotOf } from '../frames.ts';
import { overlap, viewportBox } from '../geometry.ts';
import { findModal } from '../observe/modal.ts';
import { ariaRole, controlRole, listening } from '../observe/roles.ts';
import { isCardNumber, isSecret } from '../observe/secrets.ts';
import { isOnTop, standIn } from '../observe/sight.ts';
import { checkedState, fieldValue, isDisabled, isReadOnly } from '../observe/state.ts';
import { refOf } from '../refs.ts';
import { healed, resolve } from '../resolve.ts';
import { elementAt, focusedElement, holds, lineage, queryDeep } from '../tree.ts';
import { isOpaque, isShown, owningControl } from './aim.ts';
import { describeCover } from './cover.ts';

const FIELDS =
  'input:not([type=hidden]), select, textarea, [contenteditable]:not([contenteditable=false]), [aria-checked]';
const PICKERS =
  '[role=combobox], [role=listbox], [role=radiogroup], [role=menu], [aria-haspopup], [aria-autocomplete], [aria-expanded]';
const TEXT_INPUT = /^(?:text|search|email|url|tel|password|number)$/;

/** How the browser wants each picker's value written. */
const PICKER_FORMATS: Record<string, string> = {
  date: '2030-01-31',
  time: '14:30',
  'datetime-local': '2030-01-31T14:30',
  month: '2030-01',
  week: '2030-W05',
  color: '#336699',
  range: '50',
};

/** The fields that were given input, for telling whether closing the tab would lose any. */
const written = new Set<WeakRef<Element>>();

/** A label, or a wrapper round one field, stands for that field. */
function fieldOf(element: Element): Element {
  if (element.matches(FIELDS) || (element as HTMLElement).isContentEditable) return element;
  const inside = queryDeep(FIELDS, element).filter((field) => field.getAttribute('aria-hidden') !== 'true');
  return element.closest('label')?.control ?? (inside.length === 1 ? (inside[0] as Element) : element);
}

function kindOf(field: Element): FieldState['kind'] {
  if (field instanceof HTMLSelectElement) return 'list';
  if (checkedState(field) !== undefined || field.hasAttribute('aria-pressed')) return 'toggle';
  if (field instanceof HTMLInputElement)
    return TEXT_INPUT.test(field.type) ? 'text' : field.type in PICKER_FORMATS ? 'picker' : 'other';
  return field instanceof HTMLTextAreaElement || (field as HTMLElement).isContentEditable ? 'text' : 'other';
}

const maySuggest = (field: Element): boolean =>
  (listening.has(field) && field.matches('input:not([type=password], [maxlength="1"])')) ||
  /combobox|searchbox/.test(ariaRole(field)) ||
  field.matches('[type=search], [aria-autocomplete], [aria-haspopup], [autocomplete=off]:not([type=password])') ||
  /search|query|suggest|complete|filter|^q$/i.test(
    ['name', 'id', 'class', 'placeholder', 'aria-label']
      .map((name) => field.getAttribute(name) ?? '')
      .join(' ')
      .trim(),
  );

export const standing: PageCalls['standing'] = ({ ref, text }) => {
  const target = resolve(ref);
  if (!target) return null;
  const secret = text !== '' && (isSecret(fieldOf(target)) || isCardNumber(text));
  return { secret, healed: healed.delete(ref), origin };
};

export const field: PageCalls['field'] = ({ ref }) => {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  const found = fieldOf(target);
  const kind = kindOf(found);
  return {
    kind,
    value: fieldValue(found),
    checked: checkedState(found) === true || found.getAttribute('aria-pressed') === 'true',
    radio: found.matches('[type=radio], [role$=radio]'),
    secret: isSecret(found),
    suggests: kind === 'text' && maySuggest(found),
    rich: (found as HTMLElement).isContentEditable === true,
    picks: target.matches(PICKERS) || found.matches(PICKERS) || queryDeep(PICKERS, target).length > 0,
    opaque: isOpaque(target),
    pressable:
      kind === 'toggle' ||
      (kind === 'other' && /^(?:button|link|menuitem|tab|file)$/.test(controlRole(owningControl(target)) ?? '')),
    frame: target instanceof HTMLIFrameElement ? slotOf(target) : undefined,
  };
};

/** The field, in view, if a person could put something into it now. */
export function readyField(ref: number, editing: boolean): Element | Obstacle {
  const target = resolve(ref);
  if (!target) return { obstacle: 'stale_ref' };
  const found = editing ? fieldOf(target) : target;
  const face = standIn(found) ?? found;
  if (!isShown(face)) return { obstacle: 'hidden' };
  if (isDisabled(found)) return { obstacle: 'disabled' };
  if (editing && isReadOnly(found)) return { obstacle: 'read_only' };
  if (!overlap(face.getBoundingClientRect(), viewportBox()))
    face.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  // Keys need no free spot to point at, so a floating label may cover a field; a modal may not.
  const shutOff = (): boolean =>
    findModal() !== undefined && !lineage(face).some((each) => each.matches('dialog, [role$=dialog]') && isOnTop(each));
  if (found.closest('[inert]') || (!isOnTop(face) && shutOff())) {
    return {
      obstacle: 'covered',
      evidence: describeCover(elementAt(innerWidth / 2, innerHeight / 2) ?? document.body, face),
    };
  }
  if (editing) written.add(new WeakRef(found));
  return found;
}

function placeCaret(element: Element, caret: 'all' | 'end'): void {
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) element.select();
  else if ((element as HTMLElement).isContentEditable) getSelection()?.selectAllChildren(element);
  else return;
  // Email and number inputs have no selection range to set, but the selection can still be moved.
  if (caret === 'end') getSelection()?.modify('move', 'forward', 'documentboundary');
}

/** A page may cancel an edit, and then no `input` event comes. */
const EDIT_MS = 100;
let nextInput: Promise<unknown> = Promise.resolve();

export const edited: PageCalls['edited'] = async (request) => {
  await within(EDIT_MS, nextInput);
  return field(request);
};

export const focus: PageCalls['focus'] = ({ ref, caret }) => {
  const target = resolve(ref);
  if (caret !== 'keep' && target && kindOf(fieldOf(target)) !== 'text') return { focused: false };
  // The timer lets the page's own handlers finish first.
  nextInput = new Promise((heard) => addEventListener('input', () => setTimeout(heard), { capture: true, once: true }));
  const found = readyField(ref, caret !== 'keep');
  if (!(found instanceof Element)) return found;
  const had = holds(found, focusedElement());
  if (!had) (found as HTMLElement).focus();
  const active = focusedElement();
  const focused =
    holds(found, active) || Boolean(active && (found as HTMLElement).isContentEditable && holds(active, found));
  if (focused && (caret === 'all' || (caret === 'end' && !had))) placeCaret(found, caret);
  return { focused };
};

export const focused: PageCalls['focused'] = () => {
  const element = focusedElement();
  if (element instanceof HTMLIFrameElement) return { frame: slotOf(element) };
  return element && (element !== document.body || document.body.isContentEditable) ? { ref: refOf(element) } : {};
};

export const FROM_USER = { bubbles: true, cancelable: true, composed: true };

/** The events that the browser sends when a person has used one of its own pickers. */
export function announceChange(element: Element): void {
  element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  element.dispatchEvent(new Event('change', { bubbles: true }));
}

/** The browser's pickers are drawn outside the page, where input cannot reach, so their values are set. */
export const setValue: PageCalls['setValue'] = ({ ref, value }) => {
  const found = readyField(ref, true);
  if (!(found instanceof Element)) return found;
  const input = found as HTMLInputElement;
  const trial = input.cloneNode() as HTMLInputElement;
  trial.value = value;
  const example = PICKER_FORMATS[input.type];
  if (
    example &&
    trial.value.toLowerCase() !== value.toLowerCase() &&
    Number(trial.value || Number.NaN) !== Number(value)
  ) {
    const range =
      input.type === 'range'
        ? `, from ${Number(input.min)} to ${Number(input.max || 100)} in steps of ${Number(input.step) || 1}`
        : '';
    fail('rejected', `The ${input.type} field does not take that value.`, `Write it like ${example}${range}.`);
  }
  input.focus();
  input.value = value;
  announceChange(input);
  return { done: true };
};

export const hasUnsentInput: PageCalls['hasUnsentInput'] = () =>
  [...written].some((held) => {
    const element = held.deref();
    return (
      element?.isConnected &&
      element.checkVisibility() &&
      kindOf(element) === 'text' &&
      fieldValue(element) !== ((element as HTMLInputElement).defaultValue ?? '')
    );
  });
