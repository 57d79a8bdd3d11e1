import type { LaunchedLink } from './launched-link.ts';

/** A worker is not told when a debugger leaves, so one that may leave before the browser ends says that it is there. */
export const BEAT_MS = 10_000;

export interface Entry {
  /** The browser is another program's. */
  attached?: boolean;
  beats?: boolean;
  /** Names the owner that the debugger comes through. Those that came through an earlier one died with it. */
  owner?: string;
}

/** What the worker keeps under `LINK_GLOBAL`. Each debugger has a binding of its own, and is known by its name. */
export interface Door {
  /** False in the user's browser, where a debugger's grants would stand in for their answers. */
  enter(binding: string, entry: Entry): Promise<boolean>;
  /** Undefined once the debugger has left, or has been silent for too long. */
  link(binding: string): LaunchedLink | undefined;
  leave(binding: string): void;
}

/** A method of every link. It names this run of the browser, by which a saved session tells it from a later one. */
export const BROWSER_RUN = 'browserRun';
