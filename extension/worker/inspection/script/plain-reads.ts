import { send } from '../../tabs/cdp.ts';
import type { Page } from '../../work.ts';

/**
 * Runs in the page. The engine refuses these methods only because nobody has marked them harmless, so each gets a
 * twin made of reads that it allows. The twins are checked like the rest of the script.
 */
function lendTwins(): () => void {
  function matches(this: Element, selector: string): boolean {
    return this.parentNode !== null && [...this.parentNode.querySelectorAll(selector)].includes(this);
  }
  function closest(this: Element, selector: string): Element | null {
    let element: Element | null = this;
    while (element && !matches.call(element, selector)) element = element.parentElement;
    return element;
  }
  function getElementById(this: ParentNode, id: string): Element | null {
    return this.querySelector(`[id=${JSON.stringify(String(id))}]`);
  }
  function getItem(this: Storage, key: string): string | null {
    return Object.keys(this).includes(key) ? this[key] : null;
  }
  function getPropertyValue(this: Record<string, string>, name: string): string {
    // A custom property has no field to read, so it is left to the real method and its refusal.
    return this[name] ?? realPropertyValue.call(this, name);
  }
  const realPropertyValue = CSSStyleDeclaration.prototype.getPropertyValue;
  const twins: [object, string, unknown][] = [
    [Element.prototype, 'matches', matches],
    [Element.prototype, 'closest', closest],
    [Storage.prototype, 'getItem', getItem],
    [CSSStyleDeclaration.prototype, 'getPropertyValue', getPropertyValue],
    [Document.prototype, 'getElementById', getElementById],
    [DocumentFragment.prototype, 'getElementById', getElementById],
  ];
  const originals = twins.map(([owner, name]) => Reflect.get(owner, name));
  for (const [owner, name, twin] of twins) Reflect.set(owner, name, twin);
  return () => {
    for (const [index, [owner, name]] of twins.entries()) Reflect.set(owner, name, originals[index]);
  };
}

/** The order to take the twins back is queued right behind `start`, so it holds however that ends. */
export async function withPlainReads<T>(page: Page, objectGroup: string, start: () => Promise<T>): Promise<T> {
  page.signal.throwIfAborted();
  const { id } = page.tab;
  const { result } = await send(id, 'Runtime.evaluate', { expression: `(${lendTwins})()`, objectGroup });
  const running = start();
  const takeBack = { objectId: result.objectId, functionDeclaration: 'function () { this(); }' };
  send(id, 'Runtime.callFunctionOn', takeBack).catch(() => {});
  return running;
}
