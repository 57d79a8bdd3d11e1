import type { Trace } from '../secret-traces.ts';
import type { Selector, SelectorPlan } from '../targets/plan.ts';

/** The isolated world's global, where the recorder leaves its calls. */
export const RECORDER_GLOBAL = 'tabsightRecorder';

export interface Target {
  /** The same for one element, one group of radio buttons or one row of boxes, and for nothing else in any document. */
  id: string;
  plan: SelectorPlan;
}

/** One thing that the user did in a frame. */
export type Gesture =
  /** With `needs`, it may have been idle: it counts only if the page changed, or if text appeared. */
  | { did: 'click'; target: Target; needs?: 'change' | 'text' }
  | { did: 'dblclick' | 'rightclick' | 'hover' | 'check' | 'uncheck' | 'secret'; target: Target }
  | { did: 'fill' | 'select' | 'upload'; target: Target; value: string }
  | { did: 'press'; target?: Target; value: string }
  /** The Enter that was pressed last only made a line in a text. */
  | { did: 'newline' }
  | { did: 'drag'; target: Target; onto: Target }
  | { did: 'accept' | 'dismiss'; value?: string };

/** What a frame has come to show since the last gesture, or since it loaded. */
export interface Sighting {
  title: string;
  /** Its words are others. A replay can be held to that. */
  changed: boolean;
  /** Something happened, though it may have been only a clock's tick or a button's ripple. */
  stirred: boolean;
  appeared: string[];
}

/** From the recorder to the worker. With neither a gesture nor a sighting, it says that the user has come to the frame. */
export interface RecorderReport {
  demonstration: {
    at: number;
    /** The address as it was then, if this is the top frame. */
    url?: string;
    /** Its place among its parent's frames, and theirs, outermost first; -1 inside a shadow root. */
    path: number[];
    traces: Trace[];
    gesture?: Gesture;
    sighting?: Sighting;
  };
}

export interface RecorderCalls {
  /** `channel` names the events by which the page's dialogs are told of. A `fresh` page's text has all just appeared. */
  start(request: { channel: string; fresh: boolean }): null;
  /** The user did something in one of its frames, which may change it. */
  expect(request: null): null;
  planFrame(request: { index: number }): Selector[];
  /** Resolves once the worker has heard of all that was held back. */
  flush(request: null): Promise<null>;
  stop(request: null): null;
}
