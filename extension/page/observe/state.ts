import { clip, tidy } from '../../../shared/text.ts';
import { isSecret } from './secrets.ts';

const VALUE_CHARS = 300;
const LISTED_OPTIONS = 20;
const VALUELESS_INPUT = /^(?:checkbox|radio|button|submit|reset|image)$/;

export const isDisabled = (element: Element): boolean =>
  element.matches(':disabled') || element.closest('[aria-disabled=true]') !== null;

/** To keep autofill away, a page may make a field read-only until it has the focus. */
const opensOnFocus = (element: Element): boolean =>
  element.matches('[onfocus*=readonly i], input[type=password]') && !element.matches(':focus');

export const isReadOnly = (element: Element): boolean =>
  ((element as HTMLInputElement).readOnly === true && !opensOnFocus(element)) ||
  element.getAttribute('aria-readonly') === 'true';

export function checkedState(element: Element): boolean | 'mixed' | undefined {
  if (element instanceof HTMLInputElement && (element.type === 'checkbox' || element.type === 'radio')) {
    return element.indeterminate ? 'mixed' : element.checked;
  }
  const aria = element.getAttribute('aria-checked');
  return aria === null ? undefined : aria === 'mixed' ? aria : aria === 'true';
}

export function fieldValue(element: Element): string {
  if (element instanceof HTMLSelectElement)
    return [...element.selectedOptions].map((option) => tidy(option.label)).join(', ');
  if (element instanceof HTMLTextAreaElement) return element.value;
  if (!(element instanceof HTMLInputElement)) {
    const stated = element.getAttribute('aria-valuetext') ?? element.getAttribute('aria-valuenow');
    // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks exist only as layout
    return stated ?? ((element as HTMLElement).innerText ?? '').trim();
  }
  if (element.type === 'file') return [...(element.files ?? [])].map((file) => file.name).join(', ');
  return VALUELESS_INPUT.test(element.type) ? '' : element.value;
}

/** A field that nobody has touched is empty, not wrong, so only the page's own verdict or a real value counts. */
function invalidity(element: Element): string | undefined {
  const flagged = !/^(?:false)?$/.test(element.getAttribute('aria-invalid') ?? '');
  const field = element as HTMLInputElement;
  const failing =
    field.validity && !field.validity.valid && (element.matches(':user-invalid') || !field.validity.valueMissing);
  if (!flagged && !failing) return undefined;
  const ids = (element.getAttribute('aria-errormessage') ?? element.getAttribute('aria-describedby') ?? '').split(
    /\s+/,
  );
  const explained = ids
    .map((id) => (element.getRootNode() as Document).getElementById(id))
    .filter((note) => note?.checkVisibility());
  const message = tidy(
    flagged && explained.length ? explained.map((note) => note?.textContent).join(' ') : field.validationMessage,
  );
  return message && !isSecret(element) ? `invalid ${JSON.stringify(clip(message, VALUE_CHARS))}` : 'invalid';
}

function optionList(select: HTMLSelectElement, whole: boolean): string {
  const labels = [...select.options]
    .filter((option) => !option.disabled && !option.hidden)
    .map((option) => tidy(option.label))
    .filter(Boolean);
  const listed = whole || labels.length <= LISTED_OPTIONS + 5 ? labels : labels.slice(0, LISTED_OPTIONS);
  const written = listed.map((label) => (/[,"@]/.test(label) ? JSON.stringify(label) : label));
  if (listed.length < labels.length) written.push(`and ${labels.length - listed.length} more`);
  return written.length ? ` of ${written.join(', ')}` : '';
}

function ariaFlags(element: Element): (string | false)[] {
  const expanded =
    element.localName === 'summary'
      ? String(element.parentElement?.hasAttribute('open'))
      : element.getAttribute('aria-expanded');
  const checked = checkedState(element);
  return [
    checked === 'mixed' ? checked : checked === true && 'checked',
    element.getAttribute('aria-selected') === 'true' && 'selected',
    element.getAttribute('aria-pressed') === 'true' && 'pressed',
    !/^(?:false)?$/.test(element.getAttribute('aria-current') ?? '') && 'current',
    expanded === 'true' ? 'expanded' : expanded === 'false' && 'collapsed',
    isDisabled(element) && 'disabled',
  ];
}

const STATEFUL =
  'summary, :disabled, [aria-expanded], [aria-checked], [aria-selected], [aria-pressed], [aria-current], [aria-disabled=true], [aria-disabled=true] *';

export const plainState = (element: Element): string =>
  element.matches(STATEFUL) ? ariaFlags(element).filter(Boolean).join(' ') : '';

/** The state of a control that holds a value. `whole` is for a field that was asked for by its ref. */
export function fieldState(element: Element, whole: boolean): string {
  const value = fieldValue(element);
  const options = element instanceof HTMLSelectElement ? optionList(element, whole) : '';
  const shown = isSecret(element)
    ? value && 'filled'
    : (value || options) && `= ${JSON.stringify(whole ? value : clip(value, VALUE_CHARS))}${options}`;
  const required = (element as HTMLInputElement).required === true || element.getAttribute('aria-required') === 'true';
  return [...ariaFlags(element), isReadOnly(element) && 'readonly', required && 'required', invalidity(element), shown]
    .filter(Boolean)
    .join(' ');
}

/** How far a scrolling area has been scrolled, or undefined if the element does not scroll. */
export function scrollState(element: Element, overflow: string): string | undefined {
  if (!/auto|scroll/.test(overflow)) return undefined;
  const [down, across] = [element.scrollHeight - element.clientHeight, element.scrollWidth - element.clientWidth];
  if (down < 8 && across < 8) return undefined;
  return `scrolled ${Math.round(100 * Math.abs(down >= 8 ? element.scrollTop / down : element.scrollLeft / across))}%`;
}
