import { LIMITS } from '../../shared/limits.ts';
import { refsIn } from '../../shared/notation.ts';
import type { Dialog, Observation, PageHeader, Wall } from '../../shared/page-model.ts';
import type { Control } from '../../shared/targets/model.ts';
import { stemsOf } from '../language/words.ts';
import type { Run } from './run.ts';

/** A control with its state read, and its words ready for matching. */
export interface Widget extends Control {
  /** Its place in reading order. */
  at: number;
  flags: Set<string>;
  value: string;
  /** A native list's. */
  options?: string[];
  stems: { name: string[]; row: string[]; section: string[] };
  /** The stems of each cell of its row in a table. */
  cells: string[][];
  /** The text of those cells, each under its column's heading. */
  columns: [heading: string, text: string][];
  /** It came with the last actions. */
  fresh?: boolean;
}

export interface View extends PageHeader {
  /** The observation's lines. */
  text: string;
  widgets: Widget[];
  dialog?: Dialog;
  wall?: Wall;
  /** A modal shuts off the rest of the page. */
  modal: boolean;
}

const MOST_CONTROLS = 1_000;
const LOOK_MS = 30_000;
const STRING = /"(?:[^"\\]|\\.)*"/;
const STATE = new RegExp(`^(.*?)(?:(?:^| )= (${STRING.source})(?: of (.*))?)?$`, 's');
const OPTION = new RegExp(`${STRING.source}|[^, ][^,]*`, 'g');
const CONTROL = new RegExp(
  `@\\d+ (?:[a-z]+ )?(${STRING.source})(?: (?:checked|mixed|selected|pressed|current|expanded|collapsed|disabled|readonly|required|multiline|filled|scrolled \\d+%))*`,
  'g',
);

const REGIONS =
  /^(?:region|form|dialog|alertdialog|frame|navigation|search|group|list|listbox|menu|tree|tabpanel|table|grid|main|radiogroup|complementary|toolbar|application)$/;
const FIELDS = /^(?:textbox|searchbox|spinbutton|slider|date|time|datetime|month|week|color)$/;

export const isRegion = ({ role }: Widget): boolean => REGIONS.test(role);
export const isField = ({ role }: Widget): boolean => FIELDS.test(role);
export const isSwitch = ({ role }: Widget): boolean => /^(?:checkbox|switch|menuitemcheckbox)$/.test(role);
export const isPicker = ({ role, options }: Widget): boolean => role === 'combobox' && !options;
export const isPressed = (widget: Widget): boolean =>
  !(isRegion(widget) || isField(widget) || isSwitch(widget) || widget.options || isPicker(widget));

/** Tells a control from those of another look, in which its ref may differ. */
export const keyOf = ({ role, name }: Control): string => `${role} ${name}`;

/** A line of an observation as a person reads it. */
export const withoutRefs = (line: string): string =>
  line
    .replace(CONTROL, (_, name) => JSON.parse(name))
    .replace(/@\\(?=\d)/g, '@')
    .replace(/^\\/, '');

/** The stems of all that a page shows. A ref is none, or "@120" would pass for that figure. */
export const shownIn = ({ title, text }: View): string[] => [
  ...new Set(stemsOf(`${title}\n${withoutRefs(text).replace(/@\d+/g, '')}`)),
];

const cellsOf = (line: string): string[] => (line.includes(' | ') ? withoutRefs(line).split(' | ') : []);

/** `head` is the first line of the table that `line` is in. */
export function toWidget(control: Control, at: number, line = '', head = ''): Widget {
  const [, flags = '', value = '""', options] = STATE.exec(control.state) ?? [];
  const [name, row, section] = [control.name, control.row, control.section].map((text) => stemsOf(text ?? '')) as [
    string[],
    string[],
    string[],
  ];
  return {
    ...control,
    at,
    flags: new Set(flags.replace(STRING, '').split(' ')),
    value: JSON.parse(value),
    options: options?.match(OPTION)?.map((option) => (option.startsWith('"') ? JSON.parse(option) : option)),
    stems: { name, row, section },
    cells: cellsOf(line).map(stemsOf),
    columns: cellsOf(line).map((text, column) => [(head !== line && cellsOf(head)[column]) || '', text]),
  };
}

/** A long list's options are cut short unless it is observed by itself. */
async function withAllOptions(run: Run, control: Control): Promise<Control> {
  if (!/, and \d+ more$/.test(control.state)) return control;
  const { text } = (await run.call('browser_observe', { scope: `@${control.ref}` })) as Observation;
  return { ...control, state: / (= ".*)$/m.exec(text)?.[1] ?? control.state };
}

/** The page's text and controls. On a page with too many, `about` says which to keep. */
export function lookAt(run: Run, about: string, budget: number = LIMITS.observeTokens): Promise<View> {
  return run.look(async () => {
    const page = (await run.call('browser_observe', { scope: 'page', budget })) as Observation;
    if (page.dialog) return { ...page, widgets: [], modal: true };
    const find = (query: { goal: string } | object, limit: number) =>
      run.context.session.request('findTargets', { tab: page.tab, query, limit, urls: true }, LOOK_MS, run.context);
    const { controls, total, notes } = await find({}, MOST_CONTROLS);
    const further = total > controls.length ? (await find({ goal: about }, LIMITS.foundTargets)).controls : [];
    const all = new Map([...controls, ...further].map((control) => [control.ref, control]));
    const lines = new Map<number, [line: string, head: string]>();
    let head = '';
    for (const line of page.text.split('\n')) {
      head = line.includes(' | ') ? head || line : '';
      for (const ref of refsIn(line)) lines.set(ref, [line, head]);
    }
    const widgets: Widget[] = [];
    for (const control of all.values())
      widgets.push(toWidget(await withAllOptions(run, control), widgets.length, ...(lines.get(control.ref) ?? [])));
    return { ...page, widgets, modal: notes.some((note) => note.includes('modal')) };
  });
}
