export type Table = Record<string, unknown>;

/** A config language. Its edits leave every byte outside the changed entry as it was. */
export interface Format {
  /** Throws an error whose message gives the cause and the place. An empty text is an empty table. */
  parse(text: string): unknown;
  /** Sets `fields` in the table at `path`, making it if need be. */
  set(text: string, path: string[], fields: Table): string;
  remove(text: string, path: string[]): string;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

export const valueAt = (root: unknown, path: string[]): unknown =>
  path.reduce((value, key) => (isTable(value) ? value[key] : undefined), root);

export const nest = (path: string[], value: unknown): unknown =>
  path.reduceRight((inner, key) => ({ [key]: inner }), value);

export const lineEndOf = (text: string): string => /\r\n|\n|\r/.exec(text)?.[0] ?? '\n';
