import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import axe from 'axe-core';
import type { Popup } from './popup.ts';

/** Only colours differ in the dark. */
const RULES = { light: {}, dark: { runOnly: ['color-contrast', 'link-in-text-block'] } };

const violations = (
  rules: object,
) => `axe.run(${JSON.stringify({ ...rules, resultTypes: ['violations'] })}).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(' '))))`;

/** Checks what the popup shows with axe, in light and dark. With POPUP_PICTURES set to a folder, it saves both there. */
export async function audit(popup: Popup, state: string) {
  if (!(await popup.read('Boolean(window.axe)'))) await popup.read(axe.source);
  await expect.poll(() => popup.has('.settling, [aria-busy=true]'), { intervals: [50] }).toBe(false);
  for (const value of ['dark', 'light']) {
    await popup.send('Emulation.setEmulatedMedia', { features: [{ name: 'prefers-color-scheme', value }] });
    const folder = process.env.POPUP_PICTURES;
    if (folder) {
      const box = await popup.read('document.body.getBoundingClientRect().toJSON()');
      const { data } = await popup.send('Page.captureScreenshot', { clip: { ...box, scale: 2 } });
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${state}-${value}.png`), data, 'base64');
    }
    const evaluation = { expression: violations(RULES[value]), awaitPromise: true, returnByValue: true };
    expect.soft((await popup.send('Runtime.evaluate', evaluation)).result.value, `${state}, ${value}`).toEqual([]);
  }
}
