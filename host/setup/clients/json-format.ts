import { createScanner, type Node, type ParseError, parse, parseTree, printParseErrorCode } from 'jsonc-parser';
import { type Format, lineEndOf, nest } from './format.ts';

// jsonc-parser's own `modify` reformats the lines next to an edit and moves their comments, so edits are spliced in.

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

const endOf = (node: Node): number => node.offset + node.length;
const splice = (text: string, from: number, to: number, put = ''): string => text.slice(0, from) + put + text.slice(to);
const treeOf = (text: string): Node | undefined => parseTree(text, [], LENIENT);

/** Of two equal keys a client takes the last. */
const propertyOf = (object: Node | undefined, key?: string): Node | undefined =>
  object?.children?.findLast((property) => property.children?.[0]?.value === key);

const nodeAt = (text: string, path: string[]): Node | undefined =>
  path.reduce((node, key) => propertyOf(node, key)?.children?.[1], treeOf(text));

function indentAt(text: string, offset: number): string {
  const start = Math.max(text.lastIndexOf('\n', offset), text.lastIndexOf('\r', offset)) + 1;
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function append(text: string, object: Node, key: string, value: unknown): string {
  const last = object.children?.at(-1);
  const close = endOf(object) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const multiline = /[\r\n]/.test(text.slice(object.offset, close));
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = lineEndOf(text) + indentAt(text, object.offset);
  const inner = last && multiline ? lineEndOf(text) + indentAt(text, last.offset) : outer + step;
  const member =
    last && !multiline
      ? ` ${JSON.stringify(key)}: ${JSON.stringify(value)}`
      : `\n${JSON.stringify(key)}: ${JSON.stringify(value, null, step)}`.replaceAll('\n', inner);
  if (!last) return multiline ? splice(text, at, at, member) : splice(text, at, close, member + outer);
  if (commaAfter(text, last) !== undefined) return splice(text, at, at, `${member},`);
  return splice(splice(text, at, at, member), endOf(last), endOf(last), ',');
}

function setValue(text: string, path: string[], value: unknown): string {
  const node = nodeAt(text, path);
  if (node) return splice(text, node.offset, endOf(node), JSON.stringify(value));
  const [above, key] = [path.slice(0, -1), path.at(-1) as string];
  const parent = nodeAt(text, above);
  return parent?.type === 'object' ? append(text, parent, key, value) : setValue(text, above, nest([key], value));
}

export const jsonFormat: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const value = parse(text, errors, LENIENT);
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    const lines = text.slice(0, first.offset).split(/\r\n|\n|\r/);
    const cause = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&');
    throw new Error(`${cause.toLowerCase()} at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`);
  },

  set(text, path, fields) {
    const gap = /[^\r\n]$/.test(text) ? lineEndOf(text) : '';
    const start = treeOf(text) ? text : `${text}${gap}{}${lineEndOf(text)}`;
    if (nodeAt(start, path)?.type !== 'object') return setValue(start, path, fields);
    return Object.entries(fields).reduce((edited, [key, value]) => setValue(edited, [...path, key], value), start);
  },

  remove(text, path) {
    const object = nodeAt(text, path.slice(0, -1));
    const property = propertyOf(object, path.at(-1));
    if (!object?.children || !property) return text;
    const previous = object.children[object.children.indexOf(property) - 1];
    const [after, before] = [commaAfter(text, property), previous && commaAfter(text, previous)];
    const edited = after === undefined ? text : splice(text, after, after + 1);
    const space = text.slice(0, property.offset).trimEnd().length;
    // The line break before the entry may end a comment, so it goes only if another follows.
    const keepSpace =
      /[\r\n]/.test(text.slice(space, property.offset)) && !/^[ \t]*[\r\n]/.test(edited.slice(endOf(property)));
    const removed = splice(edited, keepSpace ? property.offset : space, endOf(property));
    return after === undefined && before !== undefined ? splice(removed, before, before + 1) : removed;
  },
};
