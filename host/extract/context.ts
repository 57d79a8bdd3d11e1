import type { Session } from '../browser/session.ts';
import type { ChooserContext } from './chooser.ts';

export interface ExtractContext extends ChooserContext {
  session: Session;
  /** For each request to the browser. */
  timeoutMs: number;
}
