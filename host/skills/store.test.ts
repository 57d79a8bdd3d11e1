import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { z } from 'zod';
import { LIMITS } from '../../shared/limits.ts';
import type { Settings } from '../store/setting-table.ts';
import { chooseSkills } from './choose.ts';
import { SkillFiles } from './files.ts';
import { PageSkills } from './store.ts';

let home: string;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'skills-'));
});
afterEach(() => rmSync(home, { recursive: true }));

const KEY = { kind: 'fields', name: 'product' } as const;
const file = () => join(home, 'skills', 'shop.test.json');
const stored = () => JSON.parse(readFileSync(file(), 'utf8'));

function on(path: string, design = 'old', more = {}) {
  const parts = [...'abcdefgh'].map((part) => `<div class="${design}-${part}"><p>${path}</p></div>`);
  const { document } = parseHTML(`<html><body>${parts.join('')}</body></html>`);
  const url = new URL(path, 'https://www.shop.test').href;
  return new PageSkills({ home, staleFailures: 2, ...more } as Settings, { url, document });
}
const found = async (skills: PageSkills) => (await skills.find(KEY, z.string()))?.data;

test('a skill serves the pages of its template on its domain, the fitting path first', async () => {
  await on('/item/123').learn(KEY, 'item');
  expect(stored()).toMatchObject({ version: 1, domain: 'shop.test', skills: [{ path: '/item/*' }] });
  expect(await found(on('https://shop.test/sale/socks/red'))).toBe('item');
  expect(await found(on('/item/456', 'new'))).toBeUndefined();
  expect(await found(on('https://other.test/item/123'))).toBeUndefined();
  expect(await on('/item/1').find({ ...KEY, name: 'video' }, z.string())).toBeUndefined();
  expect(await on('/item/1').find(KEY, z.number())).toBeUndefined();

  const site = stored();
  site.skills.push({ ...site.skills[0], id: 'second', path: '/sale/*', data: 'sale' });
  writeFileSync(file(), JSON.stringify(site));
  expect([await found(on('/sale/socks')), await found(on('/item/9'))]).toEqual(['sale', 'item']);
});

test('a segment that turns out to vary becomes a wildcard, and failures in a row retire a skill', async () => {
  await on('/shop/socks').learn(KEY, 'x');
  const skill = await on('/shop/hats').find(KEY, z.string());
  if (!skill) throw new Error('not found');
  await on('/shop/hats').report(skill, false);
  await on('/shop/hats').report(skill, true);
  await on('/shop/hats').report(skill, false);
  expect(stored().skills).toMatchObject([{ path: '/shop/*', successes: 1, failures: 2, failuresInRow: 1 }]);
  expect(await found(on('/shop/hats'))).toBe('x');
  await on('/shop/hats').report(skill, false);
  expect(await found(on('/shop/hats'))).toBeUndefined();
  await on('/shop/hats').learn(KEY, 'y');
  expect(stored().skills).toMatchObject([{ id: skill.id, data: 'y', failuresInRow: 0 }]);
});

test('writers at once lose nothing, and a site keeps a bounded number of skills', async () => {
  await Promise.all([...'abcdefghij'].map((name) => on('/').learn({ ...KEY, name }, name)));
  expect(stored().skills).toHaveLength(10);
  const site = stored();
  site.skills = Array.from({ length: LIMITS.skillsPerSite }, (_, at) => ({
    ...site.skills[0],
    id: `s${at}`,
    usedAt: at === 7 ? '2000' : '2020',
  }));
  writeFileSync(file(), JSON.stringify(site));
  await on('/').learn(KEY, 'new');
  const ids = stored().skills.map((skill: { id: string }) => skill.id);
  expect(ids).toHaveLength(LIMITS.skillsPerSite);
  expect(ids).not.toContain('s7');
});

test.each(['{"version": 1, "skills": [', '', 'null', '{"version": 1, "domain": "other.test", "skills": []}'])(
  'a damaged file is set aside whole, and named: %j',
  async (text) => {
    mkdirSync(join(home, 'skills'));
    writeFileSync(file(), text);
    const skills = on('/');
    await skills.learn(KEY, 'x');
    const aside = join(
      home,
      'skills',
      readdirSync(join(home, 'skills')).find((name) => name.includes('damaged')) ?? '',
    );
    expect(readFileSync(aside, 'utf8')).toBe(text);
    expect(skills.notes.join()).toContain(aside);
    expect(await found(on('/'))).toBe('x');
  },
);

test('a copy under another name is left alone, and a damaged file is told what is wrong with it', async () => {
  await on('/').learn(KEY, 'x');
  writeFileSync(join(home, 'skills', 'backup.json'), readFileSync(file()));
  writeFileSync(file(), '{"version": 1,\n"skills": [');
  const files = new SkillFiles(join(home, 'skills'));
  await chooseSkills(files);
  expect(readdirSync(files.folder)).toContain('backup.json');
  expect([...files.notes].sort().join()).toMatch(/holds the skills of shop.test.*line 2/);
});

test("an edited file is read, and a later release's is left alone", async () => {
  await on('/').learn(KEY, 'x');
  writeFileSync(file(), `\uFEFF// mine\r\n${readFileSync(file(), 'utf8').replaceAll('\n', '\r\n')}`);
  expect(await found(on('/'))).toBe('x');
  writeFileSync(file(), '{"version": 2}');
  const skills = on('/');
  await skills.learn(KEY, 'y');
  expect(stored()).toEqual({ version: 2 });
  expect(skills.notes.join()).toContain('later release');
});

test('an incognito session writes nothing, and a folder that cannot be written costs only a note', async () => {
  await on('/', 'old', { incognito: true }).learn(KEY, 'x');
  expect(readdirSync(home)).toEqual([]);
  writeFileSync(join(home, 'skills'), 'a file');
  const skills = on('/');
  await skills.learn(KEY, 'x');
  expect(skills.notes.join()).toContain('could not be used');
});
