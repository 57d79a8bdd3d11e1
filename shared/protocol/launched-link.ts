/** The globals through which Playwright talks to the service worker of a browser that Tabsight launched. */

/** A CDP binding: the worker calls it with each message as JSON. */
export const LINK_BINDING = 'tabsightSend';

/** Where the worker keeps its `LaunchedLink`. Only a debugger on the worker can reach it. */
export const LINK_GLOBAL = 'tabsightLink';

export interface LaunchedOptions {
  /** The size that every tab's page gets, whatever its window. */
  viewport?: { width: number; height: number };
}

export interface ProxyLogin {
  username: string;
  password: string;
}

/** The proxy's login is kept apart from the options, which every request can see. */
export interface LaunchedSetup extends LaunchedOptions {
  proxy?: { login?: ProxyLogin };
}

export interface LaunchedLink {
  open(setup: LaunchedSetup): void;
  receive(message: unknown): void;
}
