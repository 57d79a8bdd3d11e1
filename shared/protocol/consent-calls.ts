/** What surrounds a control: its form, or else the part of the page that it belongs to. */
export interface Surroundings {
  /** It only searches, or only signs in. */
  purpose?: 'search' | 'sign-in';
  /** A card's number has been entered, or a frame stands there to take one. */
  card?: boolean;
  /** The start of what has been written in a field of several lines. */
  draft?: string;
  /** That field's name. */
  draftName?: string;
  /** What the form's lists are set to, since one may say what its button does. */
  chosen?: string[];
  /** The text of the dialog that it is in. */
  dialog?: string;
}

/** A text field in which Enter is about to be pressed. */
export interface Composer {
  multiline: boolean;
  /** Only a few lines high. */
  low?: boolean;
  /** Its form has no other text field. */
  alone?: boolean;
  /** Its `enterkeyhint` is `send`. */
  sends?: boolean;
  /** Control or Meta is held. */
  commanded?: boolean;
  /** The names of the buttons that Enter might stand for. */
  buttons: string[];
}

/** What a press would work. */
export interface ControlFacts extends Surroundings {
  /** The address of its frame. */
  url: string;
  /** Empty for an element that only behaves like a control. */
  role: string;
  name: string;
  /** Where it leads, if it is a link that just loads an address. */
  href?: string;
  /** The HTTP method that its markup, or its form's, asks for, in lower case. */
  method?: string;
  submits?: boolean;
  composer?: Composer;
  /** The text around it and the page's totals, and a digest of what its form would send. Only if `thorough`. */
  context?: { text: string; totals: string[]; values: number };
}

/** `aimed` is the click that `aim` has armed; `key` goes to whatever has the focus. */
export type Press =
  | { aimed: true }
  | { ref: number }
  | { at: { x: number; y: number } }
  | { key: 'Enter' | ' '; commanded?: boolean; shifted?: boolean }
  | { accessKey: string };

export interface ConsentCalls {
  /** Null if the press would work nothing. An aimed click is then held back if its control is renamed first. */
  control(request: { press: Press; thorough: boolean }): ControlFacts | null;
  /** What password and card fields hold, and what their markup or a hidden field says. */
  secrets(request: null): { entered: string[]; others: string[] };
}
