import type { PageContent } from '../../shared/page-model.ts';
import type { Params } from '../../shared/protocol/methods.ts';
import { REF } from '../../shared/tools/spec.ts';
import { markListeners } from './observe/listeners.ts';
import { callPage } from './page-calls.ts';
import type { Page } from './work.ts';

export async function readContent(page: Page, { tab: _tab, ...params }: Params<'content'>): Promise<PageContent> {
  const ref = REF.exec(params.scope)?.[1];
  const frameId = ref ? page.lease.frameOf(page.tab, Number(ref)) : 0;
  const scope = ref ? Number(ref) : params.scope === 'page' ? 'page' : 'main';
  if (params.includeInteractiveMap || params.format === 'simplified-html') await markListeners(page, new Set());
  return { tab: page.tab.number, ...(await callPage(page, frameId, 'read', { ...params, scope })) };
}
