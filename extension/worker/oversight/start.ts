import browser from 'webextension-polyfill';
import { onChange } from '../changes.ts';
import type { Link, LinkKind } from '../link/link.ts';
import { loadActivity } from './activity.ts';
import { restoreBadge, updateBadge } from './badge.ts';
import { clearStaleNotifications, showQuestions, updateNotifications } from './notifications.ts';
import { loadStop, STOP_COMMAND, stop } from './stop.ts';

export function startOversight(ready: Promise<Link>, kind: LinkKind['kind']): void {
  void Promise.all([ready, loadStop(kind), loadActivity()]).then(updateBadge);
  void clearStaleNotifications();
  onChange(updateBadge);
  onChange(updateNotifications);
  browser.webNavigation.onCommitted.addListener(({ tabId, frameId }) => frameId === 0 && restoreBadge(tabId));
  browser.notifications.onClicked.addListener(showQuestions);
  // The shortcut never resumes, so pressing it twice in a hurry is safe.
  browser.commands.onCommand.addListener((command) => command === STOP_COMMAND && stop());
}
