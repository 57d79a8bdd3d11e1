import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, refsNamed, test } from '../support/fixtures.ts';

/** Each page judges for itself what was done to it, and calls /pass or /fail. */
const FOLDER = join(import.meta.dirname, '../hard-pages');

for (const { name, steps, pass } of JSON.parse(readFileSync(join(FOLDER, 'cases.json'), 'utf8'))) {
  test(name, async ({ agent, site, rig }) => {
    for (const file of readdirSync(FOLDER)) site.route(`/${file}`, readFileSync(join(FOLDER, file), 'utf8'));
    for (const path of ['/pass', '/fail', '/slow'])
      site.route(path, ({ query }) => sleep(Number(query.get('ms')), '{}'));
    writeFileSync(join(rig.home.work, 'sample.txt'), 'A small file.');
    await agent.open(site.url(`/${name}.html`));
    for (const step of steps) {
      const page = step.name || step.text ? await agent.look({ scope: 'page' }) : '';
      if (step.text) expect(page.includes(step.text), `${step.do} ${step.text} in:\n${page}`).toBe(step.do === 'see');
      else if (step.do === 'dialog') await agent.act(step.accept ? 'accept' : 'dismiss', undefined, step.value);
      else {
        const value = step.to ? refsNamed(page, step.to)[0] : step.value;
        await agent.act(step.do, step.name && refsNamed(page, step.name)[step.nth ?? 0], value, { until: step.until });
      }
    }
    if (pass) await expect.poll(() => site.visitsTo('/pass').length).toBeGreaterThan(0);
    expect(site.visitsTo('/fail')).toEqual([]);
  });
}
