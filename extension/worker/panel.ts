import browser, { type Runtime } from 'webextension-polyfill';
import { messageOf } from '../../shared/failure.ts';
import { PANEL_PORT, panelCommand } from '../../shared/panel.ts';
import { Queue } from '../../shared/waiting.ts';
import { onChange } from './changes.ts';
import type { Link } from './link/link.ts';
import { obey } from './oversight/commands.ts';
import { panelState } from './oversight/panel-state.ts';

/** Clients come and go at the hub without a word to the extension, so an open popup asks again this often. */
const REFRESH_MS = 2_000;

function keepUpToDate(port: Runtime.Port, ready: Promise<Link>): void {
  const updates = new Queue();
  let problem: string | undefined;
  let due = false;
  function update(): void {
    if (due) return;
    due = true;
    const post = async (): Promise<void> => {
      due = false;
      port.postMessage({ ...(await panelState(await ready)), problem });
    };
    updates.run(post).catch(() => {});
  }

  const [stop, timer] = [onChange(update), setInterval(update, REFRESH_MS)];
  port.onDisconnect.addListener(() => {
    stop();
    clearInterval(timer);
  });
  port.onMessage.addListener(async (message) => {
    const command = panelCommand.safeParse(message).data;
    if (!command) return;
    problem = await obey(command, await ready).then(() => undefined, messageOf);
    update();
  });
  update();
}

/** Keeps the popup up to date and carries out its commands. */
export function servePanel(ready: Promise<Link>): void {
  browser.runtime.onConnect.addListener((port) => {
    // A page script has the extension's id too, but runs in a process that a site controls.
    if (port.name !== PANEL_PORT || !port.sender?.url?.startsWith(browser.runtime.getURL(''))) return port.disconnect();
    void ready.then((link) => link.reconnect());
    keepUpToDate(port, ready);
  });
}
