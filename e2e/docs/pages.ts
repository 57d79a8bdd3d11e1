import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Token } from 'marked';

export const ROOT = join(import.meta.dirname, '../..');

export const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => void tokens.push(token));
  return tokens;
}

/** A line, with its here-document or the lines that continue it. Variables that are exported go with the next one. */
const COMMAND = /^(?:export .*\n)*(?:.*<<'(\w+)'\n[\s\S]*?\n\1$|(?:.*\\\n)*.+)/gm;

/** The commands of a page's shell blocks, in order. */
export const commandsOf = (page: string): string[] =>
  tokensOf(page)
    .flatMap((token) => (token.type === 'code' && /^(?:sh|bash|shell|console)$/.test(token.lang) ? token.text : []))
    .flatMap((block) => block.match(COMMAND) ?? []);

/** In a checkout, `npm start --` is the command; but it would also build, and read the developer's own .env. */
export const asInstalled = (command: string): string => command.replace(/\bnpm start (?:-s )?-- /, 'tabsight ');

/** The arguments that a line gives to `tabsight`, if it calls that. */
export function argumentsOf(command: string): string[] | undefined {
  const line = /^(?:\w+=\S+ )*tabsight (.*)/m.exec(asInstalled(command).replaceAll('\\\n', ' '))?.[1];
  const words = line?.match(/(?:"[^"]*"|'[^']*'|\S)+/g);
  const end = words?.findIndex((word) => /^[#<>|&]/.test(word));
  return words?.slice(0, end === -1 ? undefined : end).map((word) => word.replace(/^(["'])(.*)\1$/, '$2'));
}
