import { expect } from '@playwright/test';
import type { Agent } from './agent.ts';
import type { Popup } from './popup.ts';
import type { UserBrowser } from './user-browser.ts';

/** Lets the agent read and act on these hosts, so that only the questions under test are left. */
export const allowSites = (chrome: UserBrowser, hosts: string[], ask = 'signed-in') =>
  chrome.inWorker(
    `chrome.storage.local.set({ siteRules: ${JSON.stringify({ version: 1, ask, sites: hosts.map((host) => ({ host, access: 'act' })), pairs: [] })} })`,
  );

/** Makes calls that must raise one question of a kind, and answers it. */
export const answering =
  (popup: Popup, agent: Agent, kind: string) =>
  async (button: string, tool: string, args: object = {}) => {
    const reply = agent.call(tool, args);
    const card = `.question[data-kind="${kind}"]`;
    let ended = '';
    void reply.then(({ text }) => {
      ended = `unasked: ${text}`;
    });
    await expect.poll(async () => ended || popup.text(card), { timeout: 15_000, intervals: [30] }).not.toBe('');
    expect(ended, JSON.stringify(args)).toBe('');
    const asked = await popup.answer(kind, button);
    const { text } = await reply;
    await expect.poll(() => popup.text(card), { intervals: [30] }).toBe('');
    return { asked, text };
  };
