import browser, { type Tabs } from 'webextension-polyfill';
import { hostOf } from '../../../shared/guard/hosts.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { PanelSession, PanelState, PanelTab } from '../../../shared/panel.ts';
import { openQuestions } from '../guard/questions.ts';
import { siteRules } from '../guard/site-rules.ts';
import { answeredGrants } from '../guard/task-grants.ts';
import { currentJob } from '../jobs/current.ts';
import { recordingState } from '../jobs/recording.ts';
import { isPopups } from '../jobs/seat.ts';
import type { Link } from '../link/link.ts';
import { preferences } from '../preferences.ts';
import { offeredTab } from '../sharing/lending.ts';
import type { Lease } from '../tabs/lease.ts';
import { allLeases, holderOf } from '../tabs/leases.ts';
import { headersOf } from '../tabs/list.ts';
import { viewedTab } from '../users-tab.ts';
import { recentActivity } from './activity.ts';
import { isStopped, STOP_COMMAND } from './stop.ts';

async function sessionOf(lease: Lease): Promise<PanelSession> {
  const [tabs, headers] = [lease.tabs, await headersOf(lease)];
  const { session, client } = lease.record;
  const rows = tabs.flatMap(({ id, number, busy }) => {
    const header = headers.find(({ tab }) => tab === number);
    const lent = lease.record.tabs.some((tab) => tab.id === id && tab.lent);
    return header ? { id, number, busy, lent, title: header.title, url: header.url } : [];
  });
  return { session, client, granted: answeredGrants(lease), tabs: rows, own: isPopups(session) };
}

const isAtWork = ({ tabs, record }: Lease): boolean =>
  tabs.length > 0 || Date.now() - record.lastUsed < LIMITS.leaseIdleMs;

/** While the popup reads a tab's table, it goes on showing that tab as the user's. */
function isAtAgent(tabId: number): boolean {
  const session = holderOf(tabId)?.lease.record.session;
  return session !== undefined && (!isPopups(session) || session === currentJob()?.session);
}

function lendable({ id, title = '', url = '' }: Partial<Tabs.Tab> = {}): PanelTab | undefined {
  return id !== undefined && hostOf(url) && !isAtAgent(id) ? { id, title, url } : undefined;
}

export async function panelState(link: Link): Promise<PanelState> {
  const offer = offeredTab();
  const [connection, sessions, commands, front, offered] = await Promise.all([
    link.connection(),
    Promise.all(allLeases().filter(isAtWork).map(sessionOf)),
    browser.commands.getAll(),
    viewedTab().catch(() => undefined),
    offer === undefined ? undefined : browser.tabs.get(offer).then(lendable, () => undefined),
  ]);
  const viewed = lendable(front);
  return {
    ...preferences(),
    connection,
    sessions,
    viewed,
    unlendable: viewed ? undefined : holderOf(front?.id) ? 'held' : 'closed',
    offered,
    job: currentJob(),
    recording: recordingState(),
    shortcut: commands.find(({ name }) => name === STOP_COMMAND)?.shortcut ?? '',
    questions: openQuestions(),
    rules: siteRules(),
    stopped: isStopped(),
    activity: recentActivity(),
  };
}
