/** Draws the extension's icons from their SVG source. */
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { findBrowser } from '../host/browser/find-browser.ts';

const svg = await readFile('extension/panel/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: await findBrowser(process.env.TABSIGHT_BROWSER) });
const page = await browser.newPage();
await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
for (const size of [16, 32, 48, 128]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: `extension/public/icon/${size}.png`, omitBackground: true });
}
await browser.close();
