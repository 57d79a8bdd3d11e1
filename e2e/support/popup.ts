import { expect } from '@playwright/test';
import { EXTENSION_ID } from '../../shared/identity.ts';
import type { UserBrowser } from './user-browser.ts';

export type Popup = Awaited<ReturnType<typeof openPopup>>;

/** Opens the popup's page in a window of its own, so that the user's tab stays in front, and works it with trusted input. */
export async function openPopup({ devtools }: UserBrowser, page = 'popup') {
  const { targetId } = await devtools.send('Target.createTarget', {
    url: `chrome-extension://${EXTENSION_ID}/${page}.html`,
    newWindow: true,
  });
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method, params) => devtools.send(method, params, sessionId);
  const read = async (expression) => (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const text = (selector = 'body') => read(`document.querySelector('${selector}')?.innerText ?? ''`);
  const soon = { timeout: 15_000, intervals: [50] };
  const shows = (words, selector?) => expect.poll(() => text(selector), soon).toContain(words);
  await expect.poll(() => text('main'), soon).not.toBe('');

  const element = (selector) => `document.querySelector('${selector}')`;
  const has = (selector) => read(`${element(selector)} !== null`);
  const enter = () =>
    send('Input.dispatchKeyEvent', { type: 'keyDown', key: 'Enter', text: '\r', windowsVirtualKeyCode: 13 });

  /** Waits until the element is there and at rest, as a person would. */
  async function click(selector, clickCount = 1) {
    const atRest = () => read(`${element(selector)}?.closest('.settling') === null`);
    await expect.poll(atRest, { ...soon, message: `${selector} is there and at rest` }).toBe(true);
    await read(`${element(selector)}.scrollIntoView({ block: 'nearest' })`);
    await clickAt(await read(`${element(selector)}.getBoundingClientRect().toJSON()`), clickCount);
  }

  async function clickAt(box, clickCount = 1) {
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left', clickCount };
    for (const type of ['mousePressed', 'mouseReleased']) await send('Input.dispatchMouseEvent', { type, ...point });
  }

  const choose = (selector, value) =>
    read(`Object.assign(${element(selector)}, { value: '${value}' }).dispatchEvent(new Event('change'))`);

  /** Replaces a field's text and presses Enter. */
  async function submit(selector, text) {
    await click(selector, 3);
    await send('Input.insertText', { text });
    await enter();
  }

  /** Waits for a question of this kind, presses one of its buttons with the Enter key, and gives what it said. */
  async function answer(kind: string, button: string): Promise<string> {
    const first = `.question[data-kind="${kind}"]`;
    await expect.poll(() => has(first), { ...soon, message: `a ${kind} question is asked` }).toBe(true);
    const card = `.question[data-id="${await read(`${element(first)}.dataset.id`)}"]`;
    const asked = await text(card);
    await read(`${element(`${card} [data-answer="${button}"]`)}.focus()`);
    await enter();
    await expect.poll(() => has(card), { ...soon, message: `"${button}" answers the question` }).toBe(false);
    return asked;
  }

  return {
    send,
    read,
    text,
    has,
    shows,
    click,
    clickAt,
    choose,
    submit,
    rename: (name) => submit('#profile', name),
    answer,
    close: () => devtools.send('Target.closeTarget', { targetId }),
  };
}
