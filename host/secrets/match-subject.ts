import { fail } from '../../shared/failure.ts';
import type { Form, FormField } from '../../shared/forms/model.ts';
import { REF } from '../../shared/tools/spec.ts';

/** A control that `observe` found. Without its `field`, only its name says what it is for. */
export interface MatchTarget {
  ref: number | string;
  role: string;
  name: string;
  field?: FormField;
}

export type Subject = Form | FormField | MatchTarget;

const CONTROLS = new Map<string, FormField['control']>([
  ['textbox', 'input'],
  ['searchbox', 'input'],
  ['spinbutton', 'input'],
  ['date', 'input'],
  ['month', 'input'],
  ['combobox', 'picker'],
  ['listbox', 'picker'],
  ['checkbox', 'checkbox'],
  ['switch', 'checkbox'],
  ['radio', 'radio'],
]);

function fieldsOfControl(subject: unknown): FormField[] {
  const { ref, role, name, field, control } = (subject ?? {}) as Partial<MatchTarget & Pick<FormField, 'control'>>;
  if (field) return fieldsOfControl(field);
  const number = REF.exec(String(ref))?.[1];
  if (!number || typeof name !== 'string' || typeof role !== 'string')
    return fail(
      'invalid_argument',
      'That is not a form, a field or a target.',
      'Pass one of the `forms` or `targets` that observe gave.',
    );
  if (control) return [structuredClone(subject) as FormField];
  const kind = CONTROLS.get(role);
  const type = role === 'date' || role === 'month' ? role : undefined;
  return kind ? [{ ref: Number(number), tab: 0, role, name, control: kind, type, origin: '', seal: '' }] : [];
}

/** Copies, so that a later change to the subject cannot turn a plan toward another field. */
export function fieldsOfSubject(subject: Subject): FormField[] {
  const { fields } = (subject ?? {}) as Partial<Form>;
  return Array.isArray(fields) ? fields.flatMap(fieldsOfControl) : fieldsOfControl(subject);
}
