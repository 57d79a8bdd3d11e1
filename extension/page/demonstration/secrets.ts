import { SENSITIVE } from '../../../shared/forms/kinds.ts';
import { slotsOf } from '../../../shared/forms/slots.ts';
import { type Trace, traceOf } from '../../../shared/secret-traces.ts';
import { listForms } from '../forms/list.ts';
import { isSecret } from '../observe/secrets.ts';
import { fieldValue } from '../observe/state.ts';
import { lentCore } from './lent-core.ts';

/** For each secret field, the fields that share its value: itself, or a row of boxes. */
const rows = new Map<Element, Element[]>();
let judged = new WeakSet<Element>();
/** Kept apart from the fields, which a page empties or removes when it has sent them. */
const traces = new Map<Element, Trace>();

/** The forms' vocabulary knows codes and cards in many languages, and by their neighbours. */
function readForms(): void {
  const elements: Element[] = [];
  for (const { items } of listForms(lentCore(elements), () => {}).forms) {
    const fields = items.flatMap((item) => ('slot' in item ? [] : { ...item, tab: 0 }));
    for (const slot of slotsOf(fields)) {
      const row = slot.fields.map(({ ref }) => elements[ref] as Element);
      for (const field of row) judged.add(field);
      if (slot.meaning && SENSITIVE.includes(slot.meaning)) for (const field of row) rows.set(field, row);
    }
  }
}

/** The first field of the secret that this field is a part of, if it is. */
export function secretHead(field: Element): Element | undefined {
  if (!judged.has(field)) readForms();
  judged.add(field);
  if (!rows.has(field) && (isSecret(field) || field.matches('[autocomplete~=one-time-code]'))) rows.set(field, [field]);
  return rows.get(field)?.[0];
}

/** "Show password" changes a field's type, or replaces the field, so they are noted before any click can do that. */
export function notePasswords(roots: (Document | ShadowRoot)[]): void {
  for (const root of roots)
    for (const field of root.querySelectorAll('input[type=password]')) {
      if (isSecret(field) && !rows.has(field)) rows.set(field, [field]);
      noteSecret(field);
    }
}

/** The traces of a row's first boxes would give its value away a box at a time, so only a full row has one. */
export function noteSecret(head: Element): void {
  const parts = (rows.get(head) ?? []).map(fieldValue);
  const trace = parts.every(Boolean) && !(head instanceof HTMLSelectElement) && traceOf(parts.join(''));
  if (trace) traces.set(head, trace);
}

export const knownTraces = (): Trace[] => [...traces.values()];

export function forgetSecrets(): void {
  rows.clear();
  traces.clear();
  judged = new WeakSet();
}
