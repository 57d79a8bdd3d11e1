import { deadlineFor, type ToolContext } from '../tools/handler.ts';

/** Where the session's current tab is. */
export async function placeOf(context: ToolContext): Promise<{ url: string; title: string; tab?: number }> {
  const { session, settings, signal } = context;
  const { tabs, current } = await session.request('tabs', { action: 'list' }, deadlineFor(settings), { signal });
  return tabs.find(({ tab }) => tab === current) ?? { url: 'about:blank', title: '' };
}
