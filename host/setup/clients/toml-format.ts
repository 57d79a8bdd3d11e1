import { parse, stringify, TomlError } from 'smol-toml';
import { type Format, lineEndOf, nest, type Table, valueAt } from './format.ts';

/** A header, a key with its value, a comment or a blank line, with its line end. */
interface Statement {
  text: string;
  isHeader: boolean;
  /** What it means under the header above it. */
  meaning: Table;
}

const read = (text: string): Table => parse(text, { integersAsBigInt: 'asNeeded' });

function tryRead(text: string): Table | undefined {
  try {
    return read(text);
  } catch {
    return undefined;
  }
}

/** The parser gives no positions, but a statement is the shortest run of lines that it accepts. */
function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let [header, pending] = ['', ''];
  for (const line of text.split(/(?<=\n)/)) {
    pending += line;
    if (!tryRead(pending)) continue;
    const isHeader = /^\s*\[/.test(pending);
    if (isHeader) header = pending;
    statements.push({ text: pending, isHeader, meaning: read(isHeader ? header : header + pending) });
    pending = '';
  }
  return statements;
}

const join = (statements: Statement[]): string => statements.map(({ text }) => text).join('');
const touches = ({ meaning }: Statement, path: string[]): boolean => valueAt(meaning, path) !== undefined;
const isRemark = ({ text }: Statement): boolean => /^\s*(#|$)/.test(text);
const assignment = (key: string, value: unknown): string => stringify({ [key]: value }).trim();

/** Swaps a statement's value, and keeps its indent, its comment and its line end. */
function reassign(text: string, key: string, value: unknown): string {
  const end = [...text.matchAll(/[ \t]*(#|\r?\n|$)/g)].find(({ index }) => index && tryRead(text.slice(0, index)));
  return `${/^[ \t]*/.exec(text)?.[0]}${assignment(key, value)}${text.slice(end?.index)}`;
}

function remove(text: string, path: string[]): string {
  const statements = statementsOf(text);
  const goes = (statement?: Statement): boolean => !!statement && touches(statement, path) && !isRemark(statement);
  const spacesIt = (statement: Statement, next?: Statement): boolean =>
    !statement.text.trim() && !!next?.isHeader && goes(next);
  return join(statements.filter((each, index) => !goes(each) && !spacesIt(each, statements[index + 1])));
}

function appendTable(text: string, path: string[], fields: Table): string {
  const lineEnd = lineEndOf(text);
  const gap = text ? lineEnd.repeat(text.endsWith('\n') ? 1 : 2) : '';
  return text + gap + `${stringify(nest(path, fields)).trim()}\n`.replaceAll('\n', lineEnd);
}

export const tomlFormat: Format = {
  parse(text) {
    try {
      return read(text);
    } catch (error) {
      if (!(error instanceof TomlError)) throw error;
      // The rest of the message quotes the file, which may hold keys.
      const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
      throw new Error(`${cause} at line ${error.line}, column ${error.column}`);
    }
  },

  set(text, path, fields) {
    const statements = statementsOf(text);
    const header = statements.find((each) => each.isHeader && JSON.stringify(valueAt(each.meaning, path)) === '{}');
    // An entry written inline or with dotted keys becomes a table of its own.
    if (!header) return appendTable(remove(text, path), path, { ...(valueAt(read(text), path) as Table), ...fields });
    for (const [key, value] of Object.entries(fields)) {
      const old = statements.find((each) => touches(each, [...path, key]));
      if (old) old.text = reassign(old.text, key, value);
      else
        header.text += `${header.text.endsWith('\n') ? '' : lineEndOf(text)}${assignment(key, value)}${lineEndOf(text)}`;
    }
    return join(statements);
  },

  remove,
};
