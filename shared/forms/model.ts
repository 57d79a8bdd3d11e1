import type { PageHeader } from '../page-model.ts';

/** A field as its page describes it. It holds no value, and every string but `role`, `origin` and `seal` is the page's. */
export interface FormField {
  ref: number;
  /** The tab that it is in. */
  tab: number;
  role: string;
  /** Its label, as an observation gives it. */
  name: string;
  /** `picker` is a list that the page builds itself; `multiline` is a text area or an editor. */
  control: 'input' | 'multiline' | 'select' | 'picker' | 'checkbox' | 'radio';
  /** The origin of the frame that holds it. */
  origin: string;
  /** Changes when the field is replaced or renamed, or its form is altered or sends elsewhere. */
  seal: string;
  /** It is not as the last observation found it. */
  swapped?: true;
  /** An `<input>`'s type. */
  type?: string;
  autocomplete?: string;
  /** The `name` attribute. */
  htmlName?: string;
  id?: string;
  placeholder?: string;
  /** The words that stand by it as a label would, when no markup ties one to it. */
  label?: string;
  /** Its description, title or unit. */
  hint?: string;
  /** The label of its row, or of its group of boxes. */
  group?: string;
  /** The headings and legends that it stands under, outermost first, with ` > ` between. */
  section?: string;
  /** A wide picture stands beside it, as a CAPTCHA's does. */
  pictured?: true;
  maxLength?: number;
  pattern?: string;
  inputMode?: string;
  required?: true;
  /** Only a picker is listed though it cannot be typed into. */
  readOnly?: true;
  filled?: true;
  /** The language of the text around it, as the page declares it. */
  lang?: string;
  /** A radio button has one, which is itself. */
  options?: { label: string; value: string }[];
}

/** Fields that belong together, those in its frames among them. It need not be a `<form>`. */
export interface Form {
  ref: number;
  tab: number;
  name: string;
  fields: FormField[];
}

export interface FormList extends PageHeader {
  forms: Form[];
  notes: string[];
}

/** One thing to put into one field. */
export interface Entry {
  field: FormField;
  /** Only `fill` and `select` have a value; that of `select` is an option's label. */
  action: 'fill' | 'select' | 'check' | 'uncheck';
  value?: string;
  /** The keys of the candidates that the value was made of. */
  fieldKeys: string[];
}
