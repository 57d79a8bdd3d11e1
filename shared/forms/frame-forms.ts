import type { FormField } from './model.ts';

/** What the page around a field, or around a frame of fields, says of it. */
export type Setting = Pick<FormField, 'label' | 'hint' | 'group' | 'pictured' | 'section' | 'lang'>;

export interface HeldFrame extends Setting {
  slot: { key: number; blank: boolean };
  name: string;
}

/** The forms of one frame, as its page script reports them. */
export interface FrameForms {
  forms: { ref: number; name: string; items: (Omit<FormField, 'tab'> | HeldFrame)[] }[];
  modal: boolean;
  /** It has more fields than are listed. */
  cut: boolean;
}

/** The most fields that one frame lists, and the most options of one list. */
export const FORM_LIMITS = { fields: 1_000, options: 1_000 };
