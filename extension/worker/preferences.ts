import browser from 'webextension-polyfill';
import type { Preferences } from '../../shared/panel.ts';
import type { BrowserIdentity } from '../../shared/protocol/messages.ts';
import { announceChange } from './changes.ts';

const VERSION = 1;

let current: Preferences = { profileName: '', groupTabs: true };

interface Brands {
  userAgentData?: { brands: { brand: string; version: string }[] };
}

function browserName(): string {
  const brands = (navigator as Brands).userAgentData?.brands.filter(({ brand }) => !/^not/i.test(brand)) ?? [];
  const own = brands.find(({ brand }) => brand !== 'Chromium') ?? brands[0];
  return own ? `${own.brand.replace(/^Google |^Microsoft /, '')} ${own.version}` : 'Chromium';
}

export const preferences = (): Preferences => current;

export const identity = (): BrowserIdentity => ({ profile: current.profileName, browser: browserName() });

export async function setPreferences(change: Partial<Preferences>): Promise<void> {
  current = { ...current, ...change };
  await browser.storage.local.set({ preferences: { version: VERSION, ...current } });
  announceChange();
}

/** Chrome does not tell extensions a profile's name, so each starts with one that no other is likely to have. */
export async function loadPreferences(): Promise<void> {
  const stored = (await browser.storage.local.get('preferences')).preferences as
    | (Preferences & { version: number })
    | undefined;
  if (stored?.version === VERSION) current = { profileName: stored.profileName, groupTabs: stored.groupTabs };
  else
    await setPreferences({
      profileName: `${browserName().split(' ')[0]?.toLowerCase()}-${crypto.randomUUID().slice(0, 4)}`,
    });
}
