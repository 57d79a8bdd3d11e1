/** The events that stand in for trusted ones, and are checked as those are. */
export const imitations = new WeakSet<Event>();

export const eventInit = (modifiers = 0): EventModifierInit => ({
  bubbles: true,
  cancelable: true,
  composed: true,
  view: window,
  altKey: Boolean(modifiers & 1),
  ctrlKey: Boolean(modifiers & 2),
  metaKey: Boolean(modifiers & 4),
  shiftKey: Boolean(modifiers & 8),
});

/** False if the page cancelled it. */
export function fire(target: Element, event: Event): boolean {
  imitations.add(event);
  return target.dispatchEvent(event);
}

export const FOCUSABLE =
  'a[href], button, input:not([type=hidden]), select, textarea, summary, [tabindex], [contenteditable]:not([contenteditable=false])';
