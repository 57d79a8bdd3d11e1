import { labelsOf } from '../observe/names.ts';

/** Tells whether a field is still the one that was observed, and would still send its value to the same place. */

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** So that no seal of another document fits here. */
const DOCUMENT = Math.random().toString(36).slice(2, 10);

const serials = new WeakMap<Element, number>();
const descriptions = new Map<string, number>();
let lastSerial = 0;

function serialOf(element: Element): number {
  if (!serials.has(element)) serials.set(element, ++lastSerial);
  return serials.get(element) as number;
}

function numberOf(...facts: unknown[]): number {
  const description = JSON.stringify(facts);
  if (!descriptions.has(description)) descriptions.set(description, descriptions.size);
  return descriptions.get(description) as number;
}

/** A form's fields shadow its own properties by name. */
const ofForm = <Name extends keyof HTMLFormElement>(form: HTMLFormElement, name: Name): HTMLFormElement[Name] =>
  Reflect.get(HTMLFormElement.prototype, name, form);

interface FormFacts {
  destination: number;
  fields: number;
}

function factsOf(form: HTMLFormElement): FormFacts {
  const members = [...ofForm(form, 'elements')] as HTMLInputElement[];
  const named = Element.prototype.hasAttribute.call(form, 'action');
  const overrides = members.flatMap((member) => (member.hasAttribute('formaction') ? member.formAction : []));
  const fields = members.filter((member) => member.matches('input:not([type=hidden]), select, textarea'));
  return {
    // With no action of its own a form goes to the page's address, which a router may rewrite at any time.
    destination: numberOf(serialOf(form), named && ofForm(form, 'action'), ofForm(form, 'method'), overrides),
    fields: numberOf(fields.map(serialOf)),
  };
}

/** The field itself and where it sends; then, after the colon, what filling the fields before it may well change. */
export function sealOf(element: Element, known: Map<HTMLFormElement, FormFacts> = new Map()): string {
  const { form, type } = element as Field;
  const facts = form && (known.get(form) ?? factsOf(form));
  if (form && facts) known.set(form, facts);
  const [name, autocomplete] = [element.getAttribute('name'), element.getAttribute('autocomplete')];
  // A field may hide or show its text as it takes the focus.
  const own = numberOf(serialOf(element), type === 'password' ? 'text' : type, name, autocomplete, facts?.destination);
  return `${DOCUMENT}-${own}:${numberOf(type, labelsOf(element)[0]?.textContent, element.ariaLabel, facts?.fields)}`;
}

export const isSameField = (element: Element, seal: string): boolean =>
  sealOf(element).split(':')[0] === seal.split(':')[0];

const seen = new WeakMap<Element, string>();
let lastSeen: Element[] = [];

/** Records the fields among the controls that an observation shows. */
export function noteSeen(controls: Element[]): void {
  const known = new Map<HTMLFormElement, FormFacts>();
  lastSeen = controls.filter((control) => 'validity' in control && !(control instanceof HTMLButtonElement));
  for (const field of lastSeen) seen.set(field, sealOf(field, known));
}

/** A field that no observation has shown counts as swapped in if one that the last did show has gone. */
export const isSwapped = (element: Element): boolean =>
  seen.has(element) ? seen.get(element) !== sealOf(element) : lastSeen.some((field) => !field.isConnected);
