import type { Extraction, TemplateName } from '../../../shared/extraction.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import type { Session } from '../../browser/session.ts';
import type { Model } from '../../models/model.ts';
import type { Settings } from '../../store/setting-table.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Judge } from './judge.ts';

export interface ExtractRequest {
  template?: TemplateName;
  schema?: Record<string, unknown>;
  /** A ref, or `page`. */
  scope?: string;
  maxPages?: number;
  forceReanalyze?: boolean;
  tab?: number;
}

export interface ExtractContext extends CallOptions {
  session: Session;
  settings: Settings;
  /** For each request to the browser. */
  timeoutMs: number;
  /** The caller's own model, which wins over the settings. */
  model?: Model;
}

/** One extraction at work. */
export interface Call {
  snapshot: Snapshot;
  request: ExtractRequest;
  context: ExtractContext;
  judge: Judge;
}

export type Reading = Omit<Extraction, 'tab' | 'url' | 'modelCalls'>;

export const refOf = ({ scope }: ExtractRequest): string | undefined => (scope === 'page' ? undefined : scope);
