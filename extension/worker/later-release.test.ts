import { beforeEach, expect, test, vi } from 'vitest';

const local = vi.hoisted(() => new Map());

vi.mock('webextension-polyfill', () => ({
  default: {
    storage: {
      local: {
        get: async (key: string) => ({ [key]: local.get(key) }),
        set: async (items: object) => Object.entries(items).map(([key, value]) => local.set(key, value)),
      },
    },
  },
}));
vi.stubGlobal('chrome', { cookies: { getAll: async () => [{ name: 'session' }] } });
vi.stubGlobal('navigator', {});

beforeEach(() => void vi.resetModules());

async function signedInUnder(version: number) {
  local.set('agentSites', { version, sites: [['shop.test', []]] });
  const { isSignedIn, loadStandings } = await import('./guard/signed-in.ts');
  await loadStandings();
  return isSignedIn({ record: {} } as never, 'shop.test');
}

async function preferencesUnder(version: number) {
  local.set('preferences', { version, profileName: 'work', groupTabs: false });
  const { loadPreferences, preferences } = await import('./preferences.ts');
  await loadPreferences();
  return preferences();
}

test("the cookies of a site in this release's agentSites are the agent's", async () => {
  expect(await signedInUnder(1)).toBe(false);
});

test("a later release's agentSites are ignored, so a site with cookies counts as signed in", async () => {
  expect(await signedInUnder(2)).toBe(true);
});

test("this release's preferences are read", async () => {
  expect(await preferencesUnder(1)).toEqual({ profileName: 'work', groupTabs: false });
});

test("a later release's preferences are replaced by the defaults", async () => {
  const preferences = await preferencesUnder(2);
  expect(preferences).toEqual({ profileName: expect.stringMatching(/^chromium-\w{4}$/), groupTabs: true });
  expect(local.get('preferences')).toEqual({ version: 1, ...preferences });
});
