import type { Params, Results } from '../../../shared/protocol/methods.ts';
import { parseWebUrl } from '../../../shared/urls.ts';
import { within } from '../../../shared/waiting.ts';
import { requirePage } from '../guard/access.ts';
import { underSiteRules } from '../guard/visit.ts';
import { navigate } from '../navigate.ts';
import type { Paused } from '../tabs/cdp.ts';
import type { Errand, Page } from '../work.ts';
import { evaluate } from './evaluate.ts';
import { intercept, refuse } from './intercept.ts';
import { explainProxyRefusal } from './proxy-login.ts';
import { withSpareTab } from './spare-tab.ts';

function requestLinks(selector: string): Promise<unknown> {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(selector)];
  const own = links.filter((link) => link.origin === location.origin);
  return Promise.allSettled(own.map((link) => fetch(link.href, { redirect: 'manual' })));
}

function rewriteLinks(destinations: Record<string, string>): void {
  for (const link of document.links) link.href = destinations[link.href] ?? link.href;
}

/** Points links at where they redirect to. Only the redirects are asked for, so no destination gets a visit. */
async function resolveLinks(page: Page, selector: string, patienceMs: number): Promise<void> {
  const destinations: Record<string, string> = {};
  const note = (paused: Paused): Promise<unknown> => {
    const location = paused.responseHeaders?.find(({ name }) => name.toLowerCase() === 'location');
    if (location) destinations[paused.request.url] = location.value;
    return refuse(page, paused);
  };
  await intercept(page, { requestStage: 'Response' }, note, () =>
    within(patienceMs, evaluate(page, requestLinks, selector)),
  );
  await evaluate(page, rewriteLinks, destinations);
}

export function fetchPage(
  errand: Errand,
  { url: typed, opaqueLinks, timeouts }: Params<'fetchPage'>,
): Promise<Results['fetchPage']> {
  const url = parseWebUrl(typed);
  return withSpareTab(errand, async (work) => {
    const params = { url, timeouts };
    await underSiteRules(work, { method: 'navigate', params }, () => navigate(work, params)).catch((error) =>
      explainProxyRefusal(work.tab, error),
    );
    if (opaqueLinks) await resolveLinks(work, opaqueLinks, timeouts.action);
    const page = await evaluate(work, () => ({ url: location.href, html: document.documentElement.outerHTML }), null);
    await requirePage(work, page.url, 'read');
    return page;
  });
}
