import { isDeepStrictEqual } from 'node:util';
import { fail, messageOf } from '../../../shared/failure.ts';
import { type Format, isTable, type Table, valueAt } from './format.ts';
import { jsonFormat } from './json-format.ts';
import { CLIENTS, type ClientFile, type ClientSpec } from './table.ts';
import { tomlFormat } from './toml-format.ts';

const SERVER_NAME = 'tabsight';
const BOM = '\uFEFF';
const MEND = 'Mend the file and try again; it has not been changed.';

/** The word of a command line that names Tabsight: `tabsight`, `tabsight@latest`, a launcher or the script. */
const PROGRAM = /(^|[\\/])(tabsight(@[^\\/]*|\.cmd)?|cli\.js)$/;

/** What the user passes to Tabsight, however they started it before. */
export function ownArguments(words: string[]): string[] {
  const mcp = words.indexOf('mcp');
  if (mcp < 0) return ['mcp'];
  const program = words.slice(0, mcp).findLastIndex((word) => PROGRAM.test(word));
  return words.slice(program < 0 ? mcp : program + 1);
}

/** The text of a client's config, and the same text with our entry put in or taken out. */
export class ConfigText {
  /** Our entry, if there is one. */
  readonly entry?: Table;
  readonly #file: string;
  readonly #spec: ClientSpec;
  readonly #format: Format;
  readonly #bom: string;
  readonly #body: string;
  readonly #path: string[];

  constructor({ name, file }: ClientFile, text: string) {
    this.#file = file;
    this.#spec = CLIENTS[name];
    this.#format = this.#spec.format === 'toml' ? tomlFormat : jsonFormat;
    this.#bom = text.startsWith(BOM) ? BOM : '';
    this.#body = text.slice(this.#bom.length);
    const root = this.#parse();
    const { section, subsection } = this.#spec;
    const inner = subsection && valueAt(root, [section, subsection]);
    // A server that happens to bear the subsection's name has a `type`.
    const nested = subsection && isTable(inner) && typeof inner.type !== 'string';
    const flat = !nested || valueAt(root, [section, SERVER_NAME]) !== undefined;
    this.#path = flat ? [section, SERVER_NAME] : [section, subsection, SERVER_NAME];
    if (!isTable(root)) fail('setup_failed', `${file} does not hold an object at its top level.`, MEND);
    for (const path of this.#path.map((_key, index) => this.#path.slice(0, index + 1))) {
      if (!isTable(valueAt(root, path) ?? {}))
        fail('setup_failed', `"${path.join('.')}" in ${file} is not an object.`, MEND);
    }
    this.entry = (valueAt(root, this.#path) as Table | null) ?? undefined;
    const args = this.entry?.args ?? [];
    // Guessing at them could drop a flag such as --headless, and so hand an agent the user's own browser.
    if (!Array.isArray(args) || args.some((word) => isTable(word) || /(^|\s)mcp\s+--/.test(word))) {
      fail('setup_failed', `"${this.#path.join('.')}.args" in ${file} is not a list of single arguments.`, MEND);
    }
  }

  /** The entry's program and arguments. */
  get words(): string[] {
    return [this.entry?.command ?? [], this.entry?.args ?? []].flat().map(String);
  }

  /** The text with an entry that starts `command`. The user's own arguments and other fields stay. */
  withServer(command: string[]): string {
    if (this.entry?.url) {
      const next = 'Rename or remove that entry and try again; the file has not been changed.';
      fail('setup_failed', `"${SERVER_NAME}" in ${this.#file} is a server at a URL.`, next);
    }
    const words = [...command, ...ownArguments(this.words)];
    const { type, commandIsList } = this.#spec;
    const wanted = {
      ...(type && { type }),
      ...(commandIsList ? { command: words } : { command: words[0], args: words.slice(1) }),
    };
    const changes = Object.entries(wanted).filter(([key, value]) => !isDeepStrictEqual(this.entry?.[key], value));
    if (!changes.length) return this.#bom + this.#body;
    const edited = this.#format.set(this.#body, this.#path, Object.fromEntries(changes));
    return this.#checked(edited, { ...this.entry, ...wanted }, `Set it to ${JSON.stringify(wanted)} by hand.`);
  }

  withoutServer(): string {
    return this.#checked(this.#format.remove(this.#body, this.#path), undefined, 'Remove it by hand.');
  }

  #parse(): unknown {
    try {
      return this.#format.parse(this.#body);
    } catch (error) {
      const language = this.#spec.format === 'toml' ? 'TOML' : 'JSON';
      return fail('setup_failed', `${this.#file} is not valid ${language}: ${messageOf(error)}.`, MEND);
    }
  }

  /** Reads an edit back, so that a layout which the editor misjudges is refused and never written. */
  #checked(edited: string, entry: Table | undefined, next: string): string {
    // Tables that hold nothing else come and go with the entry.
    const apartFromEntry = (value: unknown, [key, ...deeper]: string[]): unknown => {
      if (key === undefined || !isTable(value)) return undefined;
      const rest = Object.entries({ ...value, [key]: apartFromEntry(value[key], deeper) });
      const kept = rest.filter(([, each]) => each !== undefined);
      return kept.length ? Object.fromEntries(kept) : undefined;
    };
    try {
      const [before, after] = [this.#parse(), this.#format.parse(edited)];
      const written = valueAt(after, this.#path);
      const sameEntry = isDeepStrictEqual(isTable(written) ? { ...written } : written, entry);
      if (sameEntry && isDeepStrictEqual(apartFromEntry(before, this.#path), apartFromEntry(after, this.#path))) {
        return this.#bom + edited;
      }
    } catch {
      // An edit that does not parse is refused like any other.
    }
    return fail(
      'setup_failed',
      `"${this.#path.join('.')}" in ${this.#file} cannot be edited safely as the file is written.`,
      next,
    );
  }
}
