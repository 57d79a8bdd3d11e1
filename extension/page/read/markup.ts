import { markOf, printable } from '../../../shared/reading/marks.ts';
import type { PageCore } from '../core.ts';
import { isElement, queryDeep, shadowOf } from '../tree.ts';

/** A shorter value would be found inside unrelated ones. */
const SHORTEST_SECRET = 3;

/** Gives a function that takes the values of secret fields out of an element's copy. */
export function attributeCleaner(isSecret: PageCore['isSecret']): (element: Element, copy: Element) => void {
  const secrets = (queryDeep('input') as HTMLInputElement[])
    .filter(isSecret)
    .flatMap((input) => [input.value, input.defaultValue])
    .filter((value) => value.length >= SHORTEST_SECRET);

  return (element, copy) => {
    if (isSecret(element)) copy.removeAttribute('value');
    for (const name of copy.getAttributeNames()) {
      const value = copy.getAttribute(name) ?? '';
      // Frameworks mirror a field's value into hidden fields, and into attributes of the field or of its component.
      const mirrors = /value|model|^data-/.test(name) && secrets.some((secret) => value.includes(secret));
      const holdsFields = name === 'srcdoc' && /<input/i.test(value);
      const attribute = copy.getAttributeNode(name);
      if (mirrors || holdsFields) copy.removeAttribute(name);
      else if (attribute && printable(value) !== value) attribute.value = printable(value);
    }
  };
}

/** The markup as it stands, with shadow roots as declarative templates, and without the values of secret fields. */
export function markupOf(root: Element, refs: Map<Element, number>, isSecret: PageCore['isSecret']): string {
  const inert = document.implementation.createHTMLDocument();
  const cleanAttributes = attributeCleaner(isSecret);

  function append(node: Node, parent: Node): void {
    const copy = inert.importNode(node);
    if (copy instanceof CharacterData) copy.data = printable(copy.data);
    if (isElement(node) && refs.has(node)) parent.appendChild(inert.createTextNode(markOf(refs.get(node))));
    parent.appendChild(copy);
    if (!isElement(node) || !isElement(copy)) return;
    cleanAttributes(node, copy);
    const shadow = shadowOf(node);
    if (shadow) {
      const template = copy.appendChild(inert.createElement('template'));
      template.setAttribute('shadowrootmode', shadow.mode);
      for (const child of shadow.childNodes) append(child, template.content);
    }
    for (const child of contentOf(node).childNodes) append(child, contentOf(copy));
  }

  append(root, inert.body);
  const doctype = root === document.documentElement && document.doctype;
  return (doctype ? `<!DOCTYPE ${doctype.name}>\n` : '') + inert.body.innerHTML;
}

const contentOf = (element: Element): Node => (element instanceof HTMLTemplateElement ? element.content : element);
