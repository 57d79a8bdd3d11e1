import { existsSync } from 'node:fs';
import { fail } from '../../shared/failure.ts';
import type { Channel } from '../../shared/protocol/messages.ts';
import { sleep } from '../../shared/waiting.ts';
import { findHubs } from '../bridge/find-hubs.ts';
import type { HubRecord } from '../bridge/hub-records.ts';
import { dial } from '../bridge/socket.ts';
import { hubsFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { launchBrowser } from './launch.ts';

export interface Link {
  channel: Channel;
  /** The connected profile, or undefined for a browser that we launched. */
  profile?: string;
}

/** Long enough for the extension to start a new host after one has died. */
const RECONNECT_MS = 2_000;

export function chooseHub(hubs: HubRecord[], profile?: string): HubRecord {
  const same = (hub: HubRecord): boolean => hub.profile.toLowerCase() === profile?.toLowerCase();
  const [chosen, ...others] = profile ? hubs.filter(same) : hubs;
  if (chosen && !others.length) return chosen;
  const names = hubs.map((hub) => JSON.stringify(hub.profile)).join(', ');
  if (chosen) {
    const next = "Choose one with --profile NAME; the extension's popup shows and changes a profile's name.";
    fail('ambiguous_profile', `Several browser profiles are connected: ${names}.`, next);
  }
  if (hubs.length)
    fail('not_connected', `No connected profile is named "${profile}".`, `Open it, or choose from ${names}.`);
  const next =
    'Open Chrome with the Tabsight extension (`tabsight setup` installs it, `tabsight doctor` finds faults), or use --headless.';
  return fail('not_connected', 'No browser is connected.', next);
}

/** The user's browser, unless the settings ask for a launched one or `orLaunch` allows it when none is connected. */
export async function chooseLink(settings: Settings, orLaunch: boolean): Promise<Link> {
  if (settings.headless || settings.headed || settings.savedProfile) return { channel: await launchBrowser(settings) };
  let hubs = await findHubs();
  if (!hubs.length && orLaunch && !settings.profile) return { channel: await launchBrowser(settings) };
  const patience = Date.now() + (existsSync(hubsFolder()) ? RECONNECT_MS : 0);
  while (!hubs.length && Date.now() < patience) hubs = await sleep(100).then(() => findHubs());
  const hub = chooseHub(hubs, settings.profile);
  return { channel: await dial(hub), profile: hub.profile };
}
