import browser from 'webextension-polyfill';
import type { Link, LinkKind } from '../link/link.ts';
import { detachIdleTabs } from './idle.ts';
import { markAgentTabs, noteLink } from './presence.ts';
import { hearKeys } from './typing.ts';

export function startSharing(ready: Promise<Link>, kind: LinkKind['kind']): void {
  markAgentTabs(ready);
  hearKeys(ready, kind === 'native');
  if (kind === 'launched') return;
  noteLink({});
  browser.alarms.onAlarm.addListener(() => void ready.then(detachIdleTabs));
}
