import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { UserBrowser } from './user-browser.ts';

export type Hands = Awaited<ReturnType<typeof handsOn>>;

type Point = { x: number; y: number };

const KEY_CODES = { Enter: 13, Escape: 27, Tab: 9, ArrowDown: 40, Backspace: 8, ' ': 32 };
/** No hand is quicker than this from one thing to the next. */
const BEAT_MS = 60;

/** A person's mouse and keyboard in the tab that shows an address. A selector's ` >> ` enters a shadow root. */
export async function handsOn({ devtools }: UserBrowser, url: string) {
  const find = async () =>
    (await devtools.send('Target.getTargets')).targetInfos.find((each) => each.type === 'page' && each.url === url);
  await expect.poll(find, { timeout: 15_000 }).toBeDefined();
  const { targetId } = await find();
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId, flatten: true });
  const send = (method: string, params = {}) => devtools.send(method, params, sessionId);
  await send('Page.enable');
  const read = async (expression: string) =>
    (await send('Runtime.evaluate', { expression, returnByValue: true, awaitPromise: true })).result.value;
  const element = (selector: string) =>
    `document.${selector
      .split(' >> ')
      .map((part) => `querySelector(${JSON.stringify(part)})`)
      .join('.shadowRoot.')}`;
  const until = (expression: string) =>
    expect
      .poll(() => read(expression).catch(() => false), { timeout: 15_000, intervals: [50], message: expression })
      .toBe(true);
  const mouse = (type: string, point: Point, more = {}) =>
    send('Input.dispatchMouseEvent', { type, ...point, ...more });

  async function pointOf(target: string | Point): Promise<Point> {
    if (typeof target !== 'string') return target;
    await until(`${element(target)}.checkVisibility()`);
    const { x, y, width, height } = await read(`${element(target)}.getBoundingClientRect().toJSON()`);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async function hover(target: string | Point) {
    const point = await pointOf(target);
    await mouse('mouseMoved', point);
    await sleep(BEAT_MS);
    return point;
  }

  async function click(target: string | Point, { times = 1, button = 'left' } = {}) {
    const point = await hover(target);
    for (let clickCount = 1; clickCount <= times; clickCount++)
      for (const type of ['mousePressed', 'mouseReleased']) await mouse(type, point, { button, clickCount });
    await sleep(BEAT_MS);
  }

  async function key(name: string) {
    const text = name === 'Enter' ? '\r' : name.length === 1 ? name : undefined;
    for (const type of ['keyDown', 'keyUp'])
      await send('Input.dispatchKeyEvent', { type, key: name, text, windowsVirtualKeyCode: KEY_CODES[name] });
  }

  return {
    send,
    read,
    until,
    pointOf,
    hover,
    click,
    async press(name: string) {
      await key(name);
      await sleep(BEAT_MS);
    },
    async type(target: string | Point | undefined, text: string) {
      if (target) await click(target);
      for (const character of text) await key(character === '\n' ? 'Enter' : character);
    },
    async drag(from: string, to: string) {
      const [start, end] = [await hover(from), await pointOf(to)];
      const held = { button: 'left', buttons: 1, clickCount: 1 };
      await mouse('mousePressed', start, held);
      for (const point of [{ x: start.x + 12, y: start.y }, end, end]) await mouse('mouseMoved', point, held);
      await mouse('mouseReleased', end, held);
      await sleep(BEAT_MS);
    },
    /** Clicks what opens a dialog, and answers that. */
    async answer(target: string, accept: boolean, promptText?: string) {
      const opened = devtools.next('Page.javascriptDialogOpening', sessionId);
      const clicked = click(target);
      await opened;
      await send('Page.handleJavaScriptDialog', { accept, promptText });
      await clicked;
    },
    async choose(selector: string, path: string) {
      const { result } = await send('Runtime.evaluate', { expression: element(selector) });
      await send('DOM.setFileInputFiles', { objectId: result.objectId, files: [path] });
    },
    async back() {
      const { currentIndex, entries } = await send('Page.getNavigationHistory');
      await send('Page.navigateToHistoryEntry', { entryId: entries[currentIndex - 1].id });
    },
  };
}
