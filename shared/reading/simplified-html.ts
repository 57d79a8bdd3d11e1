import { wordSet } from '../collections.ts';
import { squeeze } from '../text.ts';
import { languageOf } from './code.ts';
import { BLOCK_TAGS, FIELD_TAGS, isBlock, isElement, isText } from './dom.ts';
import { markOf, REF_ATTRIBUTE } from './marks.ts';
import { FILLED } from './prose.ts';

const INLINE_TAGS = wordSet(
  'a b br button code del em i img input kbd label mark meter optgroup option progress q s select strong sub sup textarea time',
);
const VOID_TAGS = wordSet('br hr img input');
const ATTRIBUTES = wordSet(
  `${REF_ATTRIBUTE} ${FILLED} href src alt role type name value placeholder label for checked selected disabled readonly ` +
    'required multiple min max open contenteditable colspan rowspan start datetime aria-label aria-checked ' +
    'aria-selected aria-expanded aria-pressed aria-current aria-disabled aria-invalid aria-valuenow',
);

export const escapeText = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function attributesOf(element: Element, tag: string): string {
  const names = element
    .getAttributeNames()
    .filter((name) =>
      name === 'id' ? FIELD_TAGS.has(tag) : ATTRIBUTES.has(name) && !(name === 'role' && tag === 'form'),
    );
  const written = names.map((name) => {
    const value = element.getAttribute(name);
    return value ? ` ${name}="${escapeText(value).replaceAll('"', '&quot;')}"` : ` ${name}`;
  });
  const language = tag === 'pre' && languageOf(element);
  return written.join('') + (language ? ` data-language="${language}"` : '');
}

function tagOf(element: Element): string {
  if (element.getAttribute('role') === 'form') return 'form';
  const tag = element.localName;
  if (tag !== 'body' && (BLOCK_TAGS.has(tag) || INLINE_TAGS.has(tag))) return tag;
  return isBlock(element) ? 'div' : 'span';
}

function writeChildren(parent: Element, verbatim: boolean): string {
  const pieces: string[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    const piece = write(child, verbatim);
    const afterSpace = !verbatim && /\s/.test(pieces.at(-1)?.at(-1) ?? '');
    const kept = afterSpace ? piece.trimStart() : piece;
    if (kept) pieces.push(kept);
  }
  return pieces.join('');
}

function write(node: Node, verbatim: boolean): string {
  if (isText(node)) return escapeText(verbatim ? node.data : squeeze(node.data));
  if (!isElement(node)) return '';
  const tag = tagOf(node);
  const attributes = attributesOf(node, tag);
  const opening = `${markOf(node.getAttribute(REF_ATTRIBUTE))}<${tag}${attributes}>`;
  if (VOID_TAGS.has(tag)) return opening;
  const isCell = tag === 'td' || tag === 'th';
  const keepsSpace = verbatim || tag === 'pre' || tag === 'textarea';
  const inside = writeChildren(node, keepsSpace);
  const content = isBlock(node) && !keepsSpace ? inside.trim() : inside;
  if (!attributes && !isCell && (tag === 'span' || !content.trim())) return content;
  const onlyWraps =
    tag === 'div' && !attributes && node.childElementCount === 1 && /^\S*<.*\n$/s.test(inside.trimStart());
  if (onlyWraps && !verbatim) return `${content}\n`;
  return `${opening}${content}</${tag}>${isBlock(node) && !isCell && !verbatim ? '\n' : ''}`;
}

/** The structure, text and controls of an element's content. Only listed tags and attributes are ever written. */
export const toSimplifiedHtml = (root: Element): string => writeChildren(root, false).trim();
