import { hasCode } from '../../../shared/failure.ts';
import type { Observation, TabList } from '../../../shared/page-model.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import { shownHeader } from '../guard/withheld.ts';
import { navigate } from '../navigate.ts';
import { headerOf, manageTabs } from '../tabs/list.ts';
import type { Errand, Work } from '../work.ts';
import { type Deed, tellActions } from './actions.ts';
import { studioOf } from './pictures/studio.ts';
import { recordingOf } from './recordings.ts';

export async function navigateOnRecord(work: Work, params: Params<'navigate'>): Promise<Observation> {
  if (!recordingOf(work.lease)) return navigate(work, params);
  await studioOf(work)?.beforeStep(work);
  const deeds: Deed[] = [{ recorded: { kind: 'open', url: params.url, tab: params.newTab ? 'new' : undefined } }];
  const from = { tab: work.tab, at: Date.now() };
  const seen = await navigate(work, params).catch(async (error) => {
    await tellActions(work, deeds, from, { error, outcome: hasCode(error, 'http_error') ? 'navigated' : undefined });
    throw error;
  });
  await tellActions(work, deeds, from, { seen, outcome: seen.downloads ? 'changed' : 'navigated' });
  return seen;
}

export async function manageTabsOnRecord(errand: Errand, params: Params<'tabs'>): Promise<TabList> {
  const { lease, link } = errand;
  if (params.action === 'list' || !recordingOf(lease)) return manageTabs(lease, link, params);
  const from = { tab: lease.tab(params.tab), at: Date.now() };
  await studioOf(errand)?.beforeStep(from);
  const { url } = await shownHeader(lease, await headerOf(from.tab));
  const list = await manageTabs(lease, link, params);
  const tab = lease.tabs.find(({ number }) => number === list.current) ?? from.tab;
  await tellActions({ ...errand, tab }, [{ recorded: { kind: 'open', url, tab: params.action } }], from, {
    outcome: 'changed',
  });
  return list;
}
