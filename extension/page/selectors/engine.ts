import { type Anchor, attributeCss, holderXpath, type Lookup } from '../../../shared/targets/plan.ts';
import { isElement, shadowOf } from '../tree.ts';
import { isExposed, mayBeNamed, nameOf, normalize, roleOf } from './accessible.ts';
import { hostOrParent, isWithin } from './ancestry.ts';

type Scope = Document | ShadowRoot | Element;

/** No selector quotes more than this. */
export const TEXT_CHARS = 200;

export function evaluateXpath(xpath: string, from: Node = document): Node[] {
  const found = document.evaluate(xpath, from, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  return Array.from({ length: found.snapshotLength }, (_, index) => found.snapshotItem(index) as Node);
}

/** Matches selectors as Playwright would, on the page as it is during one call. */
export class Engine {
  readonly #shadowOf: (element: Element) => ShadowRoot | null;
  readonly #shadows: ShadowRoot[] = [];
  readonly #texts = new Map<Element, string>();
  readonly #byText = new Map<string, Element[]>();

  /** `closed` also enters closed shadow roots, which Playwright cannot. */
  constructor(closed: boolean) {
    this.#shadowOf = closed ? shadowOf : (element) => element.shadowRoot;
    this.#read(document.documentElement);
  }

  /** Notes every shadow root, and every short text with the smallest element that says it. Long texts give undefined. */
  #read(element: Element): string | undefined {
    if (/^(?:script|noscript|style|head)$/.test(element.localName)) return '';
    const shadow = this.#shadowOf(element);
    if (shadow) this.#shadows.push(shadow);
    let full: string | undefined = '';
    const said: (string | undefined)[] = [];
    for (const parent of shadow ? [element, shadow] : [element]) {
      for (let child = parent.firstChild; child; child = child.nextSibling) {
        const part = isElement(child) ? this.#read(child) : child instanceof Text ? child.data : '';
        if (part && isElement(child)) said.push(this.#texts.get(child));
        full = full === undefined || part === undefined || full.length > 20 * TEXT_CHARS ? undefined : full + part;
      }
    }
    if (element instanceof HTMLInputElement && /^(?:submit|button)$/.test(element.type)) full = element.value;
    const text = full && normalize(full);
    if (!text || text.length > TEXT_CHARS) return text ? undefined : full;
    this.#texts.set(element, text);
    if (!said.includes(text) && !this.#byText.get(text)?.push(element)) this.#byText.set(text, [element]);
    return full;
  }

  /** An element's whole text, if it is short. */
  textOf(element: Element): string | undefined {
    return this.#texts.get(element);
  }

  saying(text: string): Element[] {
    return this.#byText.get(text) ?? [];
  }

  /** The smallest elements whose short texts pass a test. */
  sayingAny(test: (text: string) => boolean): Element[] {
    return [...this.#byText].flatMap(([text, elements]) => (test(text) ? elements : []));
  }

  /** The texts that `getByLabel` knows an element by. */
  labelsOf(element: Element): string[] {
    const root = element.getRootNode() as Document | ShadowRoot;
    const ids = element.getAttribute('aria-labelledby')?.split(/\s+/) ?? [];
    const pointed = ids.flatMap((id) => root.getElementById(id) ?? []);
    const own = normalize(element.getAttribute('aria-label') ?? '');
    if (own && !pointed.length) return [own];
    const labels = pointed.length ? pointed : [...((element as HTMLInputElement).labels ?? [])];
    return labels.flatMap((label) => this.textOf(label) ?? []);
  }

  select(css: string, scope: Scope = document): Element[] {
    const shadows = this.#shadows.filter(({ host }) => scope === document || isWithin(scope, host));
    return [scope, ...shadows].flatMap((root) => [...root.querySelectorAll(css)]);
  }

  *#matchIn(lookup: Lookup, scope: Scope): Generator<Element> {
    switch (lookup.by) {
      case 'testId':
        return yield* this.select(attributeCss(lookup.attribute, lookup.value), scope);
      case 'css':
        return yield* this.select(lookup.css, scope);
      case 'xpath':
        return yield* evaluateXpath(lookup.xpath, scope).filter(isElement);
      case 'text':
        return yield* this.saying(lookup.text).filter((element) => scope === document || isWithin(scope, element));
      case 'placeholder':
        return yield* this.select(attributeCss('placeholder', lookup.text), scope);
      case 'label':
        for (const element of this.select('[aria-label], [aria-labelledby], input, select, textarea, button', scope))
          if (this.labelsOf(element).includes(lookup.text)) yield element;
        return;
      case 'role':
        for (const element of this.select(':not(td, tr, li, p, div, span), [role]', scope)) {
          const may = mayBeNamed(element, lookup.name) && roleOf(element) === lookup.role && isExposed(element);
          if (may && nameOf(element) === lookup.name) yield element;
        }
    }
  }

  #scopes(anchor: Anchor): Element[] {
    const holdersOf = (text: string): Set<Element> => {
      const holders = new Set<Element>();
      for (const start of this.saying(text))
        for (let each: Element | null = start; each && !holders.has(each); each = hostOrParent(each)) holders.add(each);
      return holders;
    };
    if ('css' in anchor) {
      const { css, text } = anchor;
      return text === undefined ? this.select(css) : [...holdersOf(text)].filter((holder) => holder.matches(css));
    }
    const barred = anchor.without === undefined ? undefined : holdersOf(anchor.without);
    return this.saying(anchor.text)
      .flatMap((start) => evaluateXpath(holderXpath(anchor.holding), start).filter(isElement))
      .filter((holder) => !barred?.has(holder));
  }

  /** The first `most` matches. */
  match(lookup: Lookup, within: Anchor | undefined, most: number): Element[] {
    const found = new Set<Element>();
    for (const scope of within ? this.#scopes(within) : [document])
      for (const element of this.#matchIn(lookup, scope)) if (found.add(element).size >= most) return [...found];
    return [...found];
  }
}
