import browser from 'webextension-polyfill';
import { PANEL_PORT, type PanelCommand, type PanelSession, type PanelState, panelCommand } from '../../shared/panel.ts';
import { Queue } from '../../shared/waiting.ts';
import { onChange } from './changes.ts';
import { answerQuestion, openQuestions } from './guard/questions.ts';
import type { Link } from './link/link.ts';
import { identity, preferences, setPreferences } from './preferences.ts';
import { regroup } from './tabs/groups.ts';
import type { Lease } from './tabs/lease.ts';
import { allLeases, holderOf } from './tabs/leases.ts';
import { headersOf } from './tabs/list.ts';

/** Clients come and go at the hub without a word to the extension, so an open popup asks again this often. */
const REFRESH_MS = 2_000;

async function sessionOf(lease: Lease): Promise<PanelSession> {
  const [tabs, headers] = [lease.tabs, await headersOf(lease)];
  const rows = tabs.flatMap(({ id, number, busy }) => {
    const header = headers.find(({ tab }) => tab === number);
    return header ? { id, number, busy, title: header.title, url: header.url } : [];
  });
  return { client: lease.record.client, tabs: rows };
}

async function stateOf(link: Link): Promise<PanelState> {
  const sessions = await Promise.all(
    allLeases()
      .filter((lease) => lease.tabs.length)
      .map(sessionOf),
  );
  return { ...preferences(), connection: await link.connection(), sessions, questions: openQuestions() };
}

async function obey(command: PanelCommand, link: Link): Promise<void> {
  if (command.type === 'reconnect') link.reconnect();
  else if (command.type === 'answer') answerQuestion(command.id, command.answer);
  else if (command.type === 'groupTabs') await setPreferences({ groupTabs: command.groupTabs }).then(regroup);
  else if (command.type === 'rename') {
    await setPreferences({ profileName: command.profileName });
    link.emit({ type: 'event', name: 'identity', identity: identity() });
  } else if (holderOf(command.id)) {
    const { windowId } = await browser.tabs.update(command.id, { active: true });
    if (windowId !== undefined) await browser.windows.update(windowId, { focused: true });
  }
}

/** Keeps the popup up to date and carries out its commands. */
export function servePanel(ready: Promise<Link>): void {
  browser.runtime.onConnect.addListener((port) => {
    // A page script has the extension's id too, but runs in a process that a site controls.
    if (port.name !== PANEL_PORT || !port.sender?.url?.startsWith(browser.runtime.getURL(''))) return port.disconnect();
    const updates = new Queue();
    const update = (): void =>
      void updates.run(async () => port.postMessage(await stateOf(await ready))).catch(() => {});
    const [stop, timer] = [onChange(update), setInterval(update, REFRESH_MS)];
    port.onDisconnect.addListener(() => {
      stop();
      clearInterval(timer);
    });
    port.onMessage.addListener(async (message) => {
      const command = panelCommand.safeParse(message).data;
      if (command) await obey(command, await ready);
    });
    void ready.then((link) => link.reconnect());
    update();
  });
}
