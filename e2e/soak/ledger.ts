import type { Site } from '../support/site.ts';

/** What a client was told of an action. `refused` promises that nothing was done, and `doubt` promises nothing. */
export type Verdict = 'done' | 'doubt' | 'refused';

/** The counting site, and what each action's client was told. An action is a token, typed and then sent by a click. */
export function openLedger(site: Site) {
  const told = new Map<string, Verdict>();
  const send = (owner: number) =>
    `fetch('/api/count?owner=${owner}&token=' + token.value, { method: 'POST', keepalive: true })` +
    `.then(() => (total.textContent = 'Counted ' + token.value))`;

  return {
    /** Each client has a host of its own, and so a process of its own to crash. */
    pageOf(owner: number) {
      const html = `<input id="token" aria-label="Token"><button onclick="${send(owner)}">Count</button><p id="total">`;
      site.route(`/client${owner}`, html);
      return site.url(`/client${owner}`, `client${owner}.test`);
    },
    tokenOf: (owner: number, serial: number) => `${owner}-${serial}`,
    note: (token: string, verdict: Verdict) => told.set(token, verdict),
    audit() {
      const hits = site.visitsTo('/api/count').map(({ query }) => Object.fromEntries(query));
      const times = new Map<string, number>();
      for (const { token } of hits) times.set(token, (times.get(token) ?? 0) + 1);
      const tokens = (verdict: Verdict) => [...told].filter(([, each]) => each === verdict).map(([token]) => token);
      return {
        tally: { done: tokens('done').length, doubt: tokens('doubt').length, refused: tokens('refused').length },
        wrong: {
          twice: [...times].filter(([, count]) => count > 1).map(([token]) => token),
          strayed: hits.filter(({ owner, token }) => !token.startsWith(`${owner}-`)),
          lost: tokens('done').filter((token) => !times.has(token)),
          despiteRefusal: tokens('refused').filter((token) => times.has(token)),
        },
      };
    },
  };
}
