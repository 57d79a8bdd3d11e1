import { hasCode, messageOf } from '../../shared/failure.ts';
import type { PageHeader } from '../../shared/page-model.ts';
import { deadlineFor, type ToolContext } from '../tools/handler.ts';
import type { BrowserSession } from './handle.ts';
import type { Result } from './result.ts';
import { type StepOptions, step } from './step.ts';

interface Place {
  /** Of the current tab; `about:blank` while the session has none. */
  url: string;
  title: string;
  tab?: number;
  tabs: PageHeader[];
  /** Its name and version. */
  browser?: string;
}

export interface Status extends Place, Pick<BrowserSession, 'kind' | 'provider'> {
  /** Whether the browser answers. If it does not, `url` and `title` are empty and `reason` says why. */
  alive: boolean;
  reason?: string;
}

export async function placeOf({ session, settings, signal }: ToolContext): Promise<Place> {
  const list = await session.request('tabs', { action: 'list' }, deadlineFor(settings), { signal });
  const { url = 'about:blank', title = '', tab } = list.tabs.find((each) => each.tab === list.current) ?? {};
  return { url, title, tab, tabs: list.tabs, browser: list.browser };
}

/** Whether the session's browser answers, and where it is. A browser that has gone is an answer, not a failure. */
export function status(session: BrowserSession, options?: StepOptions): Promise<Result<Status>> {
  return step<Status>('status', session, options, async (context) => {
    const about = { kind: session.kind, ...(session.provider && { provider: session.provider }) };
    try {
      return { alive: true, ...(await placeOf(context)), ...about };
    } catch (error) {
      if (!hasCode(error, 'disconnected', 'not_connected', 'browser_gone', 'attach_failed')) throw error;
      return { alive: false, reason: messageOf(error), url: '', title: '', tabs: [], ...about };
    }
  });
}
