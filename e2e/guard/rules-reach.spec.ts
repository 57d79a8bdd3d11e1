import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answering } from '../support/questions.ts';
import { expect, test } from '../support/wary.ts';

const setRules = ({ chrome }, access: Record<string, string>) => {
  const sites = Object.entries(access).map(([host, access]) => ({ host, access }));
  const siteRules = { version: 1, ask: 'signed-in', sites, pairs: [] };
  return chrome.inWorker(`chrome.storage.local.set(${JSON.stringify({ siteRules })})`);
};

test('a frame or page that has become "never" is neither searched nor exported', async ({
  wary,
  client,
  site,
  newHost,
}) => {
  const [outer, inner] = [newHost(), newHost()];
  await client.open(
    site.page(`<button>Outer</button><iframe src="${site.page('<button>Inner</button>', inner)}"></iframe>`, outer),
  );
  const find = async () => (await client.call('browser_find_targets', { role: 'button' })).text;
  await expect.poll(find).toContain('Inner');
  await setRules(wary, { [inner]: 'never' });
  await expect.poll(find).not.toContain('Inner');
  expect(await find()).toContain('Outer');
  await setRules(wary, { [outer]: 'never' });
  await expect.poll(find).toMatch(/^error site_denied/);
  const saveTo = join(wary.home.work, 'never.json');
  expect(await client.refused('browser_save_cookies', { saveTo })).toMatch(/^error site_denied/);
  expect(existsSync(saveTo)).toBe(false);
});

test('--only-sites and "never" keep a sibling host out of a search and an export', async ({
  wary,
  connect,
  site,
  newHost,
  signIn,
}) => {
  const work = newHost();
  const [app, admin, mail] = await Promise.all(['app', 'admin', 'mail'].map((name) => signIn(`${name}.${work}`)));
  await setRules(wary, { [work]: 'act', [admin]: 'never' });
  const client = await connect(['--only-sites', `${app},${admin}`]);
  const frames = [admin, mail].map((host) => `<iframe src="${site.page('<button>Inner</button>', host)}"></iframe>`);
  await client.open(site.page(`<button>Outer</button>${frames.join('')}`, app));
  const found = await client.must('browser_find_targets', { role: 'button' });
  expect(found).toContain('Outer');
  expect(found).not.toContain('Inner');
  const saveTo = join(wary.home.work, 'narrow.json');
  await answering(wary.popup, client, 'confirm')('yes', 'browser_save_cookies', { saveTo });
  expect(JSON.parse(readFileSync(saveTo, 'utf8')).cookies.map(({ domain }) => domain)).toEqual([app]);
});
