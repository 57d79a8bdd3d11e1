export type Listen = <Name extends keyof WindowEventMap>(
  name: Name,
  hear: (event: WindowEventMap[Name]) => void,
) => void;

/** Hears events before the page's elements do, and only those that the browser itself made. */
export const listener =
  (signal: AbortSignal): Listen =>
  (name, hear) =>
    addEventListener(name, (event) => event.isTrusted && hear(event), { capture: true, passive: true, signal });
