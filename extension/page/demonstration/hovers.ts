import { holds, isElement, lineage, parentOf } from '../tree.ts';
import { controlAt, isOutermost, wholeOf } from './targets.ts';

const ITEMS = 'a, button, dialog, input, select, summary, li, [role], [onclick], [tabindex]';
const OPENERS = '[aria-haspopup], [aria-expanded], [aria-controls]';
/** A script opens its menu at once, or after it has made sure that the pointer means to stay. */
const SAMPLES_MS = [0, 120, 400];
const MENU_DEPTH = 3;

const floats = (item: Element, opener: Element): boolean =>
  lineage(item).some((each) => /absolute|fixed/.test(getComputedStyle(each).position) && !holds(each, opener));

/** Whether the item lies in the opener, or in what stands next to it. */
function isBeside(item: Element, opener: Element): boolean {
  const around = parentOf(opener);
  const next = opener.nextElementSibling;
  const isWrapped = around !== null && !isOutermost(around) && holds(around, item);
  return holds(opener, item) || isWrapped || (next !== null && holds(next, item));
}

/** Learns which controls show only because the pointer rests on something, by seeing what comes as it moves. */
export class Hovers {
  readonly #roots: () => (Document | ShadowRoot)[];
  #shown = new Map<Element, boolean>();
  readonly #openers = new WeakMap<Element, Element>();
  #under: Element | undefined;
  #timers: ReturnType<typeof setTimeout>[] = [];

  constructor(roots: () => (Document | ShadowRoot)[]) {
    this.#roots = roots;
  }

  /** Takes in what shows, and gives the pointer no credit for it. */
  learn(): void {
    this.#sample();
  }

  /** A style sheet has opened its menu by now; a script has yet to hear of the pointer. */
  enter(spot: Element): void {
    const [left, under] = [this.#under, controlAt(spot) ?? wholeOf(spot)];
    if (under === left) return;
    this.stop();
    this.#under = under;
    this.#sample(left, under);
    this.#timers = SAMPLES_MS.map((ms) => setTimeout(() => this.#sample(under), ms));
  }

  /** What shows from now on was asked for by more than the pointer's being there. */
  press(): void {
    this.#sample(this.#under);
    this.stop();
    this.#under = undefined;
  }

  /** Takes in what a click or a key has shown, so that the pointer's next move does not get the credit. */
  settle(): void {
    this.stop();
    this.#timers = SAMPLES_MS.map((ms) => setTimeout(() => this.learn(), ms));
  }

  stop(): void {
    for (const timer of this.#timers) clearTimeout(timer);
  }

  /** What must be hovered over for the element to show, outermost first. */
  openersOf(element: Element, depth: number = MENU_DEPTH): Element[] {
    const opener = lineage(element).flatMap((each) => this.#openers.get(each) ?? [])[0];
    return opener?.isConnected && opener !== element && depth ? [...this.openersOf(opener, depth - 1), opener] : [];
  }

  showsOnHover(node: Node): boolean {
    const element = isElement(node) ? node : parentOf(node);
    return element !== null && this.openersOf(element, 1).length > 0;
  }

  /** What has come since the last sample may be the doing of where the pointer `rested`, or of what it has just `entered`. */
  #sample(rested?: Element, entered?: Element): void {
    const before = this.#shown;
    const items = this.#roots().flatMap((root) => [...root.querySelectorAll(ITEMS)]);
    this.#shown = new Map(items.map((item) => [item, item.checkVisibility({ visibilityProperty: true })]));
    const come = new Set(items.filter((item) => this.#shown.get(item) && !before.get(item)));
    const [old, young] = [rested, entered].map((each) =>
      each && !isOutermost(each) && !lineage(each).some((holder) => come.has(holder)) ? each : undefined,
    );
    const opens = old !== undefined && (old.matches(OPENERS) || controlAt(old) !== undefined);
    const openerOf = (item: Element): Element | undefined => {
      const wasHidden = before.has(item);
      if (come.has(item.closest('dialog, [role$=dialog]') as Element)) return undefined;
      if (young && wasHidden && isBeside(item, young)) return young;
      if (!old) return undefined;
      return (isBeside(item, old) ? wasHidden || floats(item, old) : opens && floats(item, old)) ? old : undefined;
    };
    for (const item of come) {
      const opener = openerOf(item);
      if (opener) this.#openers.set(item, opener);
      else this.#openers.delete(item);
    }
  }
}
