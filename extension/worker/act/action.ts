import type { Timeouts, Upload } from '../../../shared/protocol/methods.ts';
import type { Step } from '../../../shared/tools/step.ts';
import type { Work } from '../work.ts';

export interface StepContext {
  work: Work;
  timeouts: Timeouts;
  files: Upload[];
  /**
   * Takes the page's state. An action calls it just before its input, after any scrolling. One that `readsBack`
   * its own effect can share the state that an earlier step took.
   */
  watch(options?: { readsBack: boolean }): Promise<void>;
}

/** What an action knows of its own effect. Where it knows nothing, the page is watched to find out. */
export interface Effect {
  outcome?: 'changed' | 'no_effect';
  /** A change would not show, so seeing none proves nothing. */
  opaque?: boolean;
  /** The page may answer after a pause, as a list of suggestions does. */
  mayAnswerLate?: boolean;
  /** Show what is on screen, rather than what changed. */
  showView?: boolean;
  notes?: string[];
  copied?: string;
  /** Runs after the page has come to rest, and throws if it has undone the action. */
  confirm?(): Promise<void>;
}

export type Action = (context: StepContext, step: Step) => Promise<Effect>;
