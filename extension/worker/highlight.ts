import { fail } from '../../shared/failure.ts';
import { within } from '../../shared/waiting.ts';
import { requireWebTab, unreadable } from './users-tab.ts';

export interface Region {
  name: string;
  /** CSS. */
  selector: string;
}

const SHOWN_MS = 4_000;
const PATIENCE_MS = 5_000;

/**
 * Runs in the page. The outlines and names are pixels on an inert canvas, so that there is no text or control for an
 * observation to meet. It is drawn anew for each frame, and so follows the page as that scrolls.
 */
function outline(regions: Region[], shownMs: number): number {
  const COLOURS = ['#1b66c9', '#d7263d', '#0b7a4b', '#8e3bb8', '#b35900'];
  const [TAG_PX, MOST_MATCHES, NAME_CHARS] = [20, 100, 60];
  const matching = (selector: string): Element[] => {
    try {
      return [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility()).slice(0, MOST_MATCHES);
    } catch {
      return [];
    }
  };
  const found = regions
    .map(({ name, selector }) => ({ name: name.slice(0, NAME_CHARS), elements: matching(selector) }))
    .filter(({ elements }) => elements.length);
  const world = globalThis as { tabsightOutlines?: Element };
  world.tabsightOutlines?.remove();
  const first = found[0]?.elements[0];
  if (!first) return 0;
  first.scrollIntoView({ block: first.clientHeight > innerHeight ? 'start' : 'center', behavior: 'instant' });

  const canvas = Object.assign(document.createElement('canvas'), {
    inert: true,
    ariaHidden: 'true',
    popover: 'manual',
  });
  const style = 'all: initial; position: fixed; inset: 0; width: 100vw; height: 100vh; pointer-events: none;';
  canvas.style.cssText = style.replaceAll(';', ' !important;');
  world.tabsightOutlines = document.documentElement.appendChild(canvas);
  canvas.showPopover();
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const draw = (): void => {
    [canvas.width, canvas.height] = [innerWidth * devicePixelRatio, innerHeight * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);
    [pen.font, pen.lineWidth] = ['600 13px system-ui, sans-serif', 2];
    for (const [at, { name, elements }] of found.entries()) {
      const boxes = elements.map((element) => element.getBoundingClientRect());
      pen.strokeStyle = pen.fillStyle = COLOURS[at % COLOURS.length] as string;
      for (const { x, y, width, height } of boxes) pen.strokeRect(x, y, width, height);
      const named = boxes.find(({ bottom, top }) => bottom > 0 && top < innerHeight);
      if (!named) continue;
      const [x, y] = [Math.max(named.x - 1, 0), Math.max(named.y - TAG_PX, 0)];
      pen.fillRect(x, y, pen.measureText(name).width + 12, TAG_PX);
      pen.fillStyle = 'white';
      pen.fillText(name, x + 6, y + TAG_PX - 6);
    }
    if (canvas.isConnected) requestAnimationFrame(draw);
  };
  draw();
  setTimeout(() => canvas.remove(), shownMs);
  return found.length;
}

/** Outlines and names regions of the page in one of the user's tabs for a few seconds. Gives how many were found. */
export async function highlightRegions(tabId: number, regions: Region[]): Promise<number> {
  await requireWebTab(tabId);
  const args: [Region[], number] = [regions, SHOWN_MS];
  const drawing = chrome.scripting.executeScript({ target: { tabId }, func: outline, args, injectImmediately: true });
  const results =
    (await within(PATIENCE_MS, drawing.catch(unreadable))) ??
    fail('timeout', 'The page does not answer.', 'Close its dialog, or reload it, and try again.');
  return results[0]?.result ?? 0;
}
