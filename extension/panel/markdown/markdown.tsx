import { Lexer, type MarkedToken, type Token, type Tokens } from 'marked';
import { type ComponentChildren, h, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { WebLink } from './web-link.tsx';
import './markdown.css';

/** The popup's own headings are h1 and h2. */
const HEADING = 'h3';

const cell = (tag: 'th' | 'td', { tokens, align }: Tokens.TableCell): ComponentChildren =>
  h(tag, { class: align ?? undefined }, nodesOf(tokens));

const Table = ({ header, rows }: Tokens.Table): VNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide table
  <div class="wide" tabIndex={0}>
    <table>
      <thead>
        <tr>{header.map((each) => cell(each.text ? 'th' : 'td', each))}</tr>
      </thead>
      <tbody>{rows.map((row) => h('tr', null, ...row.map((each) => cell('td', each))))}</tbody>
    </table>
  </div>
);

function nodeOf(token: MarkedToken): ComponentChildren {
  switch (token.type) {
    case 'space':
    case 'def':
      return null;
    case 'br':
    case 'hr':
      return h(token.type, null);
    case 'em':
    case 'strong':
    case 'del':
    case 'blockquote':
      return h(token.type, null, nodesOf(token.tokens));
    case 'paragraph':
      return <p dir="auto">{nodesOf(token.tokens)}</p>;
    case 'heading':
      return h(HEADING, null, nodesOf(token.tokens));
    case 'list':
      return h(token.ordered ? 'ol' : 'ul', { start: token.start || undefined }, nodesOf(token.items));
    case 'list_item':
      return <li>{nodesOf(token.tokens)}</li>;
    case 'table':
      return Table(token);
    case 'code':
      return <pre>{token.text}</pre>;
    case 'codespan':
      return <code>{token.text}</code>;
    case 'link':
      return <WebLink url={token.href}>{token.text ? nodesOf(token.tokens) : token.href}</WebLink>;
    // Loading it would tell its server what the address holds.
    case 'image':
      return token.text ? `[${token.text}]` : '[image]';
    case 'text':
      return token.tokens ? nodesOf(token.tokens) : token.text;
    case 'escape':
      return token.text;
    default:
      return token.raw;
  }
}

const nodesOf = (tokens: Token[]): ComponentChildren[] => tokens.map((token) => nodeOf(token as MarkedToken));

/** HTML in it stays text. So does all of it, if it is nested too deep to parse. */
function markdownNodes(text: string): ComponentChildren {
  try {
    return nodesOf(Lexer.lex(text, { gfm: true, breaks: true }));
  } catch {
    return <pre>{text}</pre>;
  }
}

export const Markdown = ({ text }: { text: string }): VNode => (
  <div class="markdown">{useMemo(() => markdownNodes(text), [text])}</div>
);
