/** Reads JSON as sites write it: with comments, stray or missing commas, raw line breaks and quotes, or as script. */

export interface JsonNode {
  /** Its key, or its place in an array. */
  key: string;
  text?: string;
  /** The source of a text, with its key. */
  quote?: string;
  children?: JsonNode[];
  isList?: boolean;
}

const DEEPEST = 60;
const GAP = /(?:[\s,;]+|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*)*/y;
const KEY = /(?:"([^"\n]{0,200})"|'([^'\n]{0,200})'|([\w$@]+))\s*:\s*/y;
const LITERAL = /(?:-?\d+(?:\.\d+)?(?:e[+-]?\d+)?|true|false)(?=\s*(?:[,}\]"]|\/[/*]|$))/y;
const EXPRESSION = /[^,{}[\]\n]*/y;
/** A quote ends its string only where the syntax can go on, so `"a 27" screen"` is one string. */
const AFTER_STRING =
  /\s*(?:[}\]+)]|\/[/*]|$|,\s*(?:["'{}[\],\d-]|\/[/*]|[\w$]+\s*:|true|false|null|$))|\s*\n\s*["']|\s*"[^"\n]{1,60}"\s*:/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\n', t: ' ', b: '', f: '' };

const unescaped = (raw: string): string =>
  raw.replace(/\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))/gs, (_, wide, narrow, char) =>
    char ? (ESCAPES[char] ?? char) : String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );

class Reader {
  constructor(
    readonly source: string,
    public at: number,
  ) {}

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.source);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  string(): string {
    const { source, at: start } = this;
    for (this.at++; this.at < source.length; this.at++) {
      if (source[this.at] === '\\') this.at++;
      else if (source[this.at] === source[start]) {
        AFTER_STRING.lastIndex = this.at + 1;
        if (AFTER_STRING.test(source)) break;
      }
    }
    return unescaped(source.slice(start + 1, this.at++));
  }

  /** The members of an object or array, up to its end or to the first thing that is not data. */
  members(isList: boolean, depth: number): JsonNode[] {
    const members: JsonNode[] = [];
    for (this.at++; this.take(GAP) && this.at < this.source.length; ) {
      const start = this.at;
      if (this.take(/[}\]]/y)) break;
      const key = isList ? String(members.length) : this.take(KEY)?.slice(1).join('');
      if (key === undefined) break;
      const member = this.value(key, start, depth + 1);
      if (member) members.push(member);
      if (this.at === start) break;
    }
    return members;
  }

  value(key: string, start: number, depth: number): JsonNode | undefined {
    const char = this.source[this.at];
    const isList = char === '[';
    if ((isList || char === '{') && depth < DEEPEST) return { key, isList, children: this.members(isList, depth) };
    const text = char === '"' || char === "'" ? this.string() : this.take(LITERAL)?.[0];
    if (text !== undefined) return { key, text, quote: this.source.slice(start, this.at) };
    this.take(EXPRESSION);
    return undefined;
  }
}

const OPENING = /(?:(?<!CDATA)\[\s*)?\{(?=\s*(?:\/[/*]|["']?[\w$@:. -]{1,60}["']?\s*:))|JSON\.parse\(\s*(?=["'])/g;
const NAME_BEFORE = /([\w$]+)["'\]]*\s*[=(:]\s*$/;

/** Every object in a script, each keyed by the name that it is given there, if any. */
export function objectsIn(source: string): JsonNode[] {
  const found: JsonNode[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(source); match; match = opening.exec(source)) {
    const key = NAME_BEFORE.exec(source.slice(Math.max(0, match.index - 60), match.index))?.[1] ?? '';
    const isQuoted = match[0].startsWith('JSON');
    const reader = new Reader(source, isQuoted ? opening.lastIndex : match.index);
    const node = reader.value(key, reader.at, 0);
    if (node?.children?.length) found.push(node);
    else if (node?.text) found.push(...objectsIn(node.text).map((inner) => ({ ...inner, key })));
    opening.lastIndex = Math.max(opening.lastIndex, reader.at);
  }
  return found;
}
