import { absolute, imageAddress } from '../../../shared/reading/addresses.ts';
import { COPIED_ATTRIBUTES } from '../../../shared/reading/copying.ts';
import { printable } from '../../../shared/reading/marks.ts';
import { FILLED } from '../../../shared/reading/prose.ts';
import { tidy } from '../../../shared/text.ts';
import type { PageCore } from '../core.ts';

const LONGEST_VALUE = 1_000;

function copyInput(input: HTMLInputElement, copy: Element, isSecret: PageCore['isSecret']): void {
  copy.setAttribute('type', input.type);
  if (input.type === 'checkbox' || input.type === 'radio') copy.toggleAttribute('checked', input.checked);
  else if (isSecret(input)) copy.toggleAttribute(FILLED, input.value !== '');
  else {
    const value = input.files ? [...input.files].map((file) => file.name).join(', ') : input.value;
    if (value) copy.setAttribute('value', printable(value));
  }
}

function copyOptions(select: HTMLSelectElement, copy: Element, secret: boolean): void {
  for (const option of [...select.options].filter((each) => each.selected || !each.hidden)) {
    const listed = copy.appendChild(copy.ownerDocument.createElement('option'));
    listed.textContent = printable(tidy(option.label));
    listed.toggleAttribute('selected', option.selected && !secret);
    listed.toggleAttribute('disabled', option.disabled);
  }
}

/** Gives a copy its element's attributes, with absolute addresses and with fields as they are now. */
export function copyAttributes(element: Element, copy: Element, isSecret: PageCore['isSecret']): void {
  const set = (name: string, value: string | null | undefined): void => {
    if (typeof value === 'string') copy.setAttribute(name, printable(value));
  };
  for (const name of element.getAttributeNames())
    if (COPIED_ATTRIBUTES.has(name)) set(name, element.getAttribute(name)?.slice(0, LONGEST_VALUE));
  if (copy.localName === 'a') set('href', absolute(element.getAttribute('href'), element.baseURI));
  else if (copy.localName === 'img') {
    set('src', imageAddress(element, element.baseURI));
    // A named image would shadow the document's own properties.
    copy.removeAttribute('name');
  } else if (element instanceof HTMLInputElement) copyInput(element, copy, isSecret);
  else if (element instanceof HTMLSelectElement) copyOptions(element, copy, isSecret(element));
  else if (element instanceof HTMLTextAreaElement) copy.textContent = isSecret(element) ? '' : printable(element.value);
  else if (/^(?:li|meter|progress)$/.test(copy.localName)) set('value', element.getAttribute('value'));
}
