/**
 * Milliseconds a step of a replayed flow, before and after its site is redesigned.
 * Usage: npm run bench:flows -- [ROUNDS]
 */
import assert from 'node:assert/strict';
import { z } from 'zod';
import { startAgent } from '../support/agent.ts';
import { flowShop, ORDER_GOAL, ORDER_MOVES, recorderOn } from '../support/flow-shop.ts';
import { makeHome } from '../support/home.ts';
import { startSite } from '../support/site.ts';
import { startUserBrowser } from '../support/user-browser.ts';
import { median, printTable, timed } from './measuring.ts';

const rounds = z.coerce
  .number()
  .int()
  .positive()
  .parse(process.argv[2] ?? 10);
const [home, site] = await Promise.all([makeHome(), startSite()]);
const shop = flowShop(site);
const browser = await startUserBrowser(home);
const agent = await startAgent(home, ['--no-jobs']);

/** A whole call as the client sees it, opening the first page included, with values that no earlier call had. */
async function measure(label: string, count: number): Promise<(string | number)[]> {
  const times: number[] = [];
  let [healed, modelCalls] = [0, 0];
  for (let round = 0; round < count; round++) {
    const values = { item: 'rice', full_name: `Buyer ${shop.orders.length}`, delivery: 'Pick-up' };
    const { text, ms } = await timed(() => agent.must('run_skill', { name: 'order', values }));
    const result = JSON.parse(text);
    assert.equal(result.success, true, text);
    assert.deepEqual([shop.orders.at(-1)?.name, shop.orders.at(-1)?.good], [values.full_name, 'Rice']);
    times.push(ms / result.steps);
    healed += result.mended?.length ?? 0;
    modelCalls += result.modelCalls;
  }
  return [label, count, median(times), Math.max(...times), healed, modelCalls];
}

try {
  await (await recorderOn(agent, home)).save('order', shop.start, ORDER_MOVES, ORDER_GOAL);
  await agent.must('browser_tabs', { action: 'close' });
  const rows = [await measure('First, in a new tab', 1), await measure('As recorded', rounds)];
  shop.design = 2;
  rows.push(await measure('First after the redesign', 1), await measure('After the redesign', rounds));
  console.log(`A flow of ${ORDER_MOVES.length} steps on three pages, in a background tab over the native link.\n`);
  printTable(['Replay', 'Runs', 'Median ms a step', 'Slowest', 'Steps healed', 'Model calls'], rows);
} finally {
  await agent.close();
  await browser.close();
  site.close();
  home.remove();
}
