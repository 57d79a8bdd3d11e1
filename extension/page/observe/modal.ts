import { pointIn } from '../geometry.ts';
import { elementAt, holds, lineage } from '../tree.ts';
import { isOnTop } from './sight.ts';

/** What shuts off the page: a native modal dialog, or anything else that keeps the pointer from reaching it. */
export type Modal = { dialog: Element } | { dialog?: undefined };

const CORNERS = [
  [0.02, 0.97],
  [0.97, 0.03],
] as const;

function fillsViewport(element: Element): boolean {
  if (getComputedStyle(element).position !== 'fixed') return false;
  const { width, height } = element.getBoundingClientRect();
  return width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
}

/** On a sparse page no probe may fall on any text, so the first few texts are tested where they stand. */
function coversFirstText(sheet: Element): boolean {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let left = 60; left > 0 && texts.nextNode(); left--) {
    if (sheet.contains(texts.currentNode)) continue;
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    const { x, y } = pointIn(box);
    if (box.width > 2 && holds(sheet, elementAt(x, y))) return true;
  }
  return false;
}

/** A fixed sheet over the whole viewport is a backdrop if page lies under it; otherwise it is a background or a shell. */
function hidesPage(sheet: Element): boolean {
  if ([...document.querySelectorAll('[aria-modal=true], [role$=dialog]')].some(isOnTop)) return true;
  if (coversFirstText(sheet)) return true;
  return [0.05, 0.25, 0.5].some((share) => {
    const stack = document.elementsFromPoint(innerWidth * share, innerHeight * share);
    const under = stack.slice(stack.findLastIndex((element) => holds(sheet, element)) + 1);
    return (
      under.length < stack.length && under.some((element) => !holds(element, sheet) && element.textContent?.trim())
    );
  });
}

/** `aria-modal` is no proof, since many cookie bars claim it, so the pointer is asked instead. */
export function findModal(): Modal | undefined {
  if (document.body && getComputedStyle(document.body).pointerEvents === 'none') {
    const open = document.querySelectorAll('[role$=dialog], [role=listbox], [role=menu]');
    if ([...open].some(isOnTop)) return {};
  }
  for (const [across, down] of CORNERS) {
    const chain = lineage(elementAt(innerWidth * across, innerHeight * down));
    const dialog = chain.find((element) => element.matches('dialog:modal'));
    if (dialog) return { dialog };
    const sheet = chain.find(fillsViewport);
    if (sheet && hidesPage(sheet)) return {};
  }
  return undefined;
}
