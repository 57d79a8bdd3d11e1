/** A `ref` for what takes the place of the control that had the focus. */
export const focusOnArrival = (element: HTMLElement | null): void => element?.focus();

/** Takes the focus only when nothing has it, as when the popup has just opened. */
export function focusIfLost(element: HTMLElement | null): void {
  if (document.activeElement === document.body) element?.focus({ preventScroll: true });
}
