import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { type Agent, startAgent } from '../support/agent.ts';
import { faultsOf } from '../support/faults.ts';
import { expect, test } from '../support/fixtures.ts';
import { startUserBrowser } from '../support/user-browser.ts';
import { openLedger, type Verdict } from './ledger.ts';
import { measureMemory } from './memory.ts';

/** `npm run soak` runs this at full size, and `npm test` a short version that judges neither time nor memory. */
const FULL = process.env.npm_lifecycle_event === 'soak';
const SEED = Number(process.env.SOAK_SEED ?? 1);
const ACTIONS = Number(process.env.SOAK_ACTIONS ?? (FULL ? 5_000 : 100));
const CLIENTS = FULL ? 8 : 3;
const KILLS = Number(process.env.SOAK_KILLS ?? (FULL ? 60 : 8));
const KINDS = ['host', 'worker', 'crash', 'close'] as const;
/** Under the deadline of a call, so one that only ends by timing out counts as hung. */
const HANG_MS = 30_000;
const RECOVERY_MS = 2_000;
/** The kills end here. Each starts the worker and the host afresh, so only the calm after them can show a leak there. */
const STORMY = 0.7;

const TAB_FAULT = /^error (tab_closed|unknown_tab|no_tab|page_unreadable|stale_ref|debugger_refused|disconnected)/;

function verdictOf(text: string): Verdict {
  if (/^changed \| 2 steps ran \|/.test(text)) return 'done';
  return /^error (no_tab|unknown_tab)|Nothing was done|No step ran/.test(text) ? 'refused' : 'doubt';
}

test(`${CLIENTS} clients make ${ACTIONS} actions through ${KILLS} kills, seed ${SEED}`, async ({ home, site }) => {
  test.setTimeout(FULL ? 3_600_000 : 240_000);
  const browser = await startUserBrowser(home);
  const [faults, ledger] = [faultsOf(browser), openLedger(site)];
  const agents = await Promise.all(Array.from({ length: CLIENTS + 1 }, () => startAgent(home)));
  const [probe, ...clients] = agents;
  const pages = clients.map((_client, owner) => ledger.pageOf(owner));
  const recoveries = Object.fromEntries(KINDS.map((kind) => [kind, [] as number[]]));
  const surprises: string[] = [];
  const loadsOf = (owner: number) => site.visitsTo(new URL(pages[owner]).pathname).length;
  /** When each client last found its page in order after a fault, and how often it had been loaded by then. */
  const mended = pages.map(() => ({ at: 0, loads: 0 }));
  let [begun, slowestMs, killing] = [0, 0, true];

  async function call(agent: Agent, name: string, args: object) {
    const started = Date.now();
    const reply = await agent.call(name, args, { timeout: HANG_MS });
    slowestMs = Math.max(slowestMs, Date.now() - started);
    if (reply.isError && !TAB_FAULT.test(reply.text)) surprises.push(reply.text);
    return reply;
  }

  async function work(agent: Agent, owner: number) {
    while (begun < ACTIONS || killing) {
      const token = ledger.tokenOf(owner, ++begun);
      const steps = [
        { action: 'fill', target: 'Token', value: token },
        { action: 'click', target: 'Count' },
      ];
      const verdict = verdictOf((await call(agent, 'browser_act', { steps })).text);
      ledger.note(token, verdict);
      if (verdict === 'done') continue;
      // As an agent would: look, and open the page again if it is gone.
      let seen = await call(agent, 'browser_observe', {});
      if (!seen.text.includes('"Count"')) seen = await call(agent, 'browser_navigate', { url: pages[owner] });
      if (seen.text.includes('"Count"')) mended[owner] = { at: Date.now(), loads: loadsOf(owner) };
    }
  }

  async function kill(kind: (typeof KINDS)[number], owner: number) {
    const [loads, at] = [loadsOf(owner), Date.now()];
    if (kind === 'host' || kind === 'worker') {
      await (await faults[kind === 'host' ? 'killHost' : 'stopWorker']())();
      await probe.must('browser_tabs');
      return recoveries[kind].push(Date.now() - at);
    }
    await faults[kind === 'crash' ? 'crash' : 'closeTab'](pages[owner]);
    await expect.poll(() => mended[owner].loads, { timeout: HANG_MS, intervals: [20] }).toBeGreaterThan(loads);
    recoveries[kind].push(mended[owner].at - at);
  }

  const reach = async (share: number) => {
    while (begun < share * ACTIONS) await sleep(10);
  };
  const pids = clients.map(({ pid }) => pid);
  const measureAt = (share: number) => reach(share).then(() => (FULL ? measureMemory(browser, pids) : undefined));

  async function storm() {
    const draw = fc.record({ owner: fc.nat(CLIENTS - 1), delayMs: fc.nat(300), order: fc.nat() });
    const plan = fc
      .sample(fc.noBias(draw), { seed: SEED, numRuns: KILLS })
      .map((each, index) => ({ ...each, kind: KINDS[index % KINDS.length] }))
      .sort((one, other) => one.order - other.order);
    for (const [index, { kind, owner, delayMs }] of plan.entries()) {
      await reach((STORMY * (index + 1)) / KILLS).then(() => sleep(delayMs));
      await kill(kind, owner);
    }
    const memory = { early: await measureAt(STORMY + 0.1), late: await measureAt(1) };
    killing = false;
    return memory;
  }

  try {
    await Promise.all([probe.must('browser_tabs'), ...clients.map((agent, owner) => agent.open(pages[owner]))]);
    const [memory] = await Promise.all([storm(), ...clients.map(work)]);
    const { tally, wrong } = ledger.audit();
    const worstMs = Object.fromEntries(KINDS.map((kind) => [kind, Math.max(...recoveries[kind])]));
    const medianMs = Object.fromEntries(
      KINDS.map((kind) => [kind, recoveries[kind].toSorted((a, b) => a - b)[recoveries[kind].length >> 1]]),
    );
    console.log(JSON.stringify({ actions: begun, ...tally, slowestMs, recovery: { medianMs, worstMs }, memory }));

    expect(wrong).toEqual({ twice: [], strayed: [], lost: [], despiteRefusal: [] });
    expect(surprises).toEqual([]);
    expect(Object.values(recoveries).flat()).toHaveLength(KILLS);
    // A kill may cost each client the action that it is making, and no more.
    expect(tally.doubt + tally.refused).toBeLessThanOrEqual((KILLS / KINDS.length) * (CLIENTS + 4));
    expect((await browser.tabs()).length).toBe(CLIENTS + 1);
    if (!FULL) return;
    expect.soft(Math.max(...Object.values(worstMs)), 'the slowest recovery').toBeLessThan(RECOVERY_MS);
    for (const [part, early] of Object.entries(memory.early))
      expect.soft(memory.late[part], `megabytes of ${part}`).toBeLessThan(early * 1.15 + 1);
  } finally {
    [begun, killing] = [ACTIONS, false];
    await Promise.all(agents.map((agent) => agent.close()));
    await browser.close();
  }
});
