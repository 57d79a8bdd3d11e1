import type { Failure } from './failure.ts';
import type { Dialog, PageHeader, TabList } from './page-model.ts';

/** What the inspecting tools report. Every string that a page can influence is untrusted. */

export interface Verdict {
  tab: number;
  works: boolean;
  /** The target, once it has been found. */
  ref?: number;
  /** What `browser_act` would fail with. */
  obstacle?: Failure;
  notes: string[];
}

export interface Delta extends PageHeader {
  from: string;
  to: string;
  added: string[];
  removed: string[];
  changed: { was: string; is: string }[];
  /** Differences that the budget had no room for. */
  omitted: number;
  notes: string[];
}

export interface Viewport {
  width: number;
  height: number;
}

export interface Emulated {
  device?: string;
  viewport?: Viewport;
  colorScheme?: 'light' | 'dark';
}

export interface EmulationReport extends Emulated {
  tab: number;
  notes: string[];
}

export interface StateSummary {
  id: string;
  url: string;
  /** `view`, `page` or a ref. */
  scope: string;
  secondsAgo: number;
}

export interface TabInfo extends PageHeader, Pick<TabList, 'link' | 'browser' | 'profile'> {
  status?: number;
  error?: string;
  loading: boolean;
  dialog?: Dialog;
  /** Missing while the page cannot answer. */
  viewport?: Viewport & { pixelRatio: number; scrollX: number; scrollY: number; pageWidth: number; pageHeight: number };
  emulating?: Emulated;
  /** The frames inside the page, whose own id is 0. */
  frames: { id: number; parent: number; url: string }[];
  omittedFrames?: number;
  /** What `browser_delta` can compare, oldest first. */
  states: StateSummary[];
}

export interface LoggedRequest {
  id: number;
  method: string;
  url: string;
  type: string;
  status?: number;
  error?: string;
  pending?: true;
  ms?: number;
  bytes?: number;
  /** The address of the frame that asked, unless it is the page itself. */
  frame?: string;
  requestHeaders?: Record<string, string>;
  responseHeaders?: Record<string, string>;
  requestBody?: string;
  responseBody?: string;
  /** Why a body is missing or cut. */
  note?: string;
}

export interface LoggedMessage {
  id: number;
  level: string;
  text: string;
  /** The script and line that it came from. */
  source?: string;
}

export interface Logs {
  tab: number;
  requests: LoggedRequest[];
  console: LoggedMessage[];
  /** Pass it as `since` for what follows. */
  last: number;
  notes?: string[];
}

export interface Evaluation {
  tab: number;
  /** Missing when the script gave `undefined`. */
  value?: unknown;
  notes?: string[];
}
