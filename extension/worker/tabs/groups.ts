import browser from 'webextension-polyfill';
import { Queue } from '../../../shared/waiting.ts';
import { preferences } from '../preferences.ts';
import { allLeases } from './leases.ts';

const TITLE = 'Tabsight';

/** Two tabs grouped at once would each make a group. */
const grouping = new Queue();

/** Puts a tab in its window's group of agent tabs. Pop-up windows have no groups, and a tab works as well outside one. */
export function joinGroup(tabId: number): Promise<void> {
  const join = async (): Promise<void> => {
    if (!preferences().groupTabs) return;
    const { windowId } = await chrome.tabs.get(tabId);
    const [existing] = await chrome.tabGroups.query({ windowId, title: TITLE });
    const groupId = await chrome.tabs.group(
      existing ? { tabIds: tabId, groupId: existing.id } : { tabIds: tabId, createProperties: { windowId } },
    );
    if (!existing) await chrome.tabGroups.update(groupId, { title: TITLE, color: 'cyan' });
  };
  return grouping.run(join).catch(() => {});
}

/** Chrome keeps a group whose tabs were closed among its saved groups, but forgets one that they left first. */
export const leaveGroup = (tabId: number): Promise<void> =>
  grouping.run(() => chrome.tabs.ungroup(tabId)).catch(() => {});

/** Makes the groups agree with the preference and the leases, also after a restart that restored an old group. */
export async function regroup(): Promise<void> {
  const leased = (): number[] =>
    allLeases().flatMap((lease) => lease.record.tabs.flatMap(({ id, lent }) => (lent ? [] : id)));
  const groups = (await chrome.tabGroups.query({ title: TITLE })).map((group) => group.id);
  for (const { id, groupId } of await browser.tabs.query({})) {
    if (id === undefined) continue;
    const [isIn, belongs] = [groups.includes(groupId ?? -1), preferences().groupTabs && leased().includes(id)];
    if (isIn !== belongs) await (belongs ? joinGroup(id) : leaveGroup(id));
  }
}
