import { expect } from '@playwright/test';
import { EXTENSION_ID } from '../../shared/identity.ts';
import type { UserBrowser } from './user-browser.ts';

export type Popup = Awaited<ReturnType<typeof openPopup>>;

/** Opens the popup's page in a window of its own, so that the user's tab stays in front, and works it with trusted input. */
export async function openPopup({ devtools }: UserBrowser) {
  const { targetId } = await devtools.send('Target.createTarget', {
    url: `chrome-extension://${EXTENSION_ID}/popup.html`,
    newWindow: true,
  });
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method, params) => devtools.send(method, params, sessionId);
  const read = async (expression) => (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const text = (selector = 'body') => read(`document.querySelector('${selector}')?.innerText ?? ''`);
  const shows = (words, selector?) => expect.poll(() => text(selector), { timeout: 15_000 }).toContain(words);
  await expect.poll(() => text('main'), { timeout: 15_000 }).not.toBe('');

  async function click(selector, clickCount = 1) {
    await read(`document.querySelector('${selector}').scrollIntoView({ block: 'nearest' })`);
    const box = await read(`document.querySelector('${selector}').getBoundingClientRect().toJSON()`);
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount };
    for (const type of ['mousePressed', 'mouseReleased']) await send('Input.dispatchMouseEvent', { type, ...point });
  }

  async function rename(name) {
    await click('#profile', 3);
    await send('Input.insertText', { text: name });
    await send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 });
  }

  /** Waits for a question of this kind, presses one of its buttons, and gives what it said. */
  async function answer(kind: string, button: string): Promise<string> {
    const card = `.question[data-kind="${kind}"]`;
    await expect.poll(() => text(card), { timeout: 15_000, intervals: [50] }).not.toBe('');
    const asked = await text(card);
    await click(`${card} [data-answer="${button}"]`);
    return asked;
  }

  return { send, read, text, shows, click, rename, answer };
}
