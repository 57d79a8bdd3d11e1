import type { Cores } from './in-frame.ts';

export interface FieldFacts {
  disabled: boolean;
  readOnly: boolean;
  inert: boolean;
  takesFiles: boolean;
  /** A picker of the browser's own would not take the value. */
  refuses: boolean;
  maxLength: number;
  multiple: boolean;
  options: { label: string; value: string; disabled: boolean }[];
}

/** Runs in the page. The calls that actions use learn these things only by focusing or changing the field. */
export function fieldFacts(core: string, ref: number, value: string): FieldFacts | undefined {
  const target = (globalThis as unknown as Cores)[core]?.mustResolve(ref);
  if (!target) return undefined;
  const fields = 'input:not([type=hidden]), select, textarea, [contenteditable]';
  const inner = target.closest('label')?.control ?? (target.shadowRoot ?? target).querySelector(fields);
  const field = (target.matches(fields) ? target : (inner ?? target)) as HTMLInputElement;
  const trial = document.createElement('input');
  for (const name of ['type', 'min', 'max', 'step']) trial.setAttribute(name, field.getAttribute(name) ?? '');
  if (trial.type !== 'file') trial.value = value;
  const options = field instanceof HTMLSelectElement ? [...field.options] : [];
  return {
    disabled: field.matches(':disabled, [aria-disabled=true]'),
    readOnly: field.readOnly || field.ariaReadOnly === 'true',
    inert: field.closest('[inert]') !== null,
    takesFiles: field.type === 'file',
    refuses: trial.value.toLowerCase() !== value.toLowerCase() && Number(trial.value || Number.NaN) !== Number(value),
    maxLength: field.maxLength ?? -1,
    multiple: field.multiple,
    options: options.map((each) => ({ label: each.label, value: each.value, disabled: each.matches(':disabled') })),
  };
}
