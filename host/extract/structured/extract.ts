import type { Extraction, TemplateName } from '../../../shared/extraction.ts';
import type { CallOptions } from '../../../shared/protocol/peer.ts';
import type { Session } from '../../browser/session.ts';
import type { Settings } from '../../store/setting-table.ts';
import { takeSnapshot } from '../snapshot.ts';

export interface ExtractRequest {
  template?: TemplateName;
  schema?: Record<string, unknown>;
  scope?: string;
  maxPages?: number;
  forceReanalyze?: boolean;
  tab?: number;
}

export interface ExtractContext extends CallOptions {
  session: Session;
  settings: Settings;
  timeoutMs: number;
}

export async function extract(request: ExtractRequest, context: ExtractContext): Promise<Extraction> {
  const { session, timeoutMs } = context;
  const { tab, url } = await takeSnapshot(session, { tab: request.tab, ref: request.scope }, timeoutMs, context);
  return { tab, url, data: null, fields: {}, modelCalls: 0, notes: ['no field is read yet'] };
}
