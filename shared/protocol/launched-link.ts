/** The globals through which Playwright talks to the service worker of a browser that Tabsight launched. */

/** A CDP binding: the worker calls it with each message as JSON. */
export const LINK_BINDING = 'tabsightSend';

/** Where the worker keeps its `LaunchedLink`. Only a debugger on the worker can reach it. */
export const LINK_GLOBAL = 'tabsightLink';

export interface LaunchedOptions {
  /** The size that every tab's page gets, whatever its window. */
  viewport?: { width: number; height: number };
}

export interface LaunchedLink {
  open(options: LaunchedOptions): void;
  receive(message: unknown): void;
}
