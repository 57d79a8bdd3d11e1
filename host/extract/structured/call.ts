import type { Extraction, TemplateName } from '../../../shared/extraction.ts';
import type { Chooser } from '../chooser.ts';
import type { ExtractContext } from '../context.ts';
import type { Snapshot } from '../snapshot.ts';

export interface ExtractRequest {
  template?: TemplateName;
  schema?: Record<string, unknown>;
  /** A ref, or `page`. */
  scope?: string;
  maxPages?: number;
  forceReanalyze?: boolean;
  tab?: number;
}

/** One extraction at work. */
export interface Call {
  snapshot: Snapshot;
  request: ExtractRequest;
  context: ExtractContext;
  chooser: Chooser;
}

export type Reading = Omit<Extraction, 'tab' | 'url' | 'modelCalls'>;

export const refOf = ({ scope }: ExtractRequest): string | undefined => (scope === 'page' ? undefined : scope);
