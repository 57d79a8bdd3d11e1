import { Queue, within } from '../../../shared/waiting.ts';

/**
 * The frame round a page that an agent holds. As a user style it adds nothing to the document, so no observation,
 * content or receipt can meet it, and no style or policy of the page's can hide it. It has no inner shadow,
 * which would count as a picture that sets off text of the background's colour.
 */
const CSS = `@media screen { :root::after {
  all: initial !important; content: "" !important; position: fixed !important; inset: 0 !important;
  z-index: 2147483647 !important; pointer-events: none !important;
  border: 3px solid #0891b2 !important; outline: 4px solid #0891b240 !important; outline-offset: -7px !important;
} }`;
/** A page that is frozen or shows a dialog takes the change when it can. */
const PATIENCE_MS = 2_000;

/** Tabs that have had the frame. A page in the back-forward cache may have it still. */
const framed = new Map<number, Queue>();
const hidden = new Set<number>();
const wanted = new Set<number>();

/** Each insertion needs a removal of its own, so one always comes first. */
export async function redrawBorder(tabId: number): Promise<void> {
  const style = { target: { tabId }, css: CSS, origin: 'USER' } as const;
  await framed.get(tabId)?.run(() => {
    const shown = wanted.has(tabId) && !hidden.has(tabId);
    const changes = [chrome.scripting.removeCSS(style), shown && chrome.scripting.insertCSS(style)];
    return within(PATIENCE_MS, Promise.allSettled(changes));
  });
}

export function setBorder(tabId: number, shown: boolean): void {
  if (!framed.has(tabId)) framed.set(tabId, new Queue());
  if (shown) wanted.add(tabId);
  else wanted.delete(tabId);
  void redrawBorder(tabId);
}

export const hasBorder = (tabId: number): boolean => wanted.has(tabId);

export function forgetBorder(tabId: number): void {
  framed.delete(tabId);
  wanted.delete(tabId);
}

export async function withoutBorder<T>(tabId: number, run: () => Promise<T>): Promise<T> {
  hidden.add(tabId);
  try {
    await redrawBorder(tabId);
    return await run();
  } finally {
    hidden.delete(tabId);
    void redrawBorder(tabId);
  }
}
