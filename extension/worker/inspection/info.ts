import browser from 'webextension-polyfill';
import type { TabInfo } from '../../../shared/inspection-model.ts';
import { redactText } from '../../../shared/secrets/credentials.ts';
import { clip } from '../../../shared/text.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { FRAME_PATIENCE_MS } from '../frames.ts';
import { shownUrl } from '../guard/withheld.ts';
import { nameOfLink } from '../link/link.ts';
import { callPage } from '../page-calls.ts';
import { identity } from '../preferences.ts';
import { headerOf } from '../tabs/list.ts';
import type { Work } from '../work.ts';
import { listStates } from './delta/states.ts';
import { inFrame } from './in-frame.ts';

const LISTED_FRAMES = 50;
const FRAME_URL_CHARS = 200;
const HEADER_CHARS = 2_000;

function measure(): TabInfo['viewport'] {
  const { scrollWidth: pageWidth, scrollHeight: pageHeight } = document.scrollingElement ?? document.documentElement;
  return {
    width: innerWidth,
    height: innerHeight,
    pixelRatio: Number(devicePixelRatio.toFixed(3)),
    scrollX: Math.round(scrollX),
    scrollY: Math.round(scrollY),
    pageWidth,
    pageHeight,
  };
}

export async function info(work: Work): Promise<TabInfo> {
  const { tab, link } = work;
  const { loading } = tab;
  const [{ url, title }, all, viewport] = await Promise.all([
    headerOf(tab),
    browser.webNavigation.getAllFrames({ tabId: tab.id }),
    tryWithin(
      FRAME_PATIENCE_MS,
      callPage(work, 0, 'pulse', null).then(() => inFrame(work, 0, measure)),
    ),
  ]);
  const shown = await Promise.all(
    (all ?? []).map(async (frame) => ({ ...frame, url: await shownUrl(work.lease, frame.url) })),
  );
  // Chrome also lists pages that it has prerendered or cached, whose outermost frames have no parent.
  const inside = (parent: number): TabInfo['frames'] =>
    shown
      .filter((frame) => frame.parentFrameId === parent)
      .sort((a, b) => a.frameId - b.frameId)
      .flatMap(({ frameId: id, url: address }) => [
        { id, parent, url: clip(redactText(address), FRAME_URL_CHARS) },
        ...inside(id),
      ]);
  const frames = inside(0);
  return {
    tab: tab.number,
    url: clip(url, HEADER_CHARS),
    title: clip(title, HEADER_CHARS),
    status: loading.status,
    error: loading.error,
    loading: loading.pending || !loading.loaded,
    dialog: tab.dialog,
    viewport,
    emulating: tab.emulation.summary,
    frames: frames.slice(0, LISTED_FRAMES),
    omittedFrames: frames.length > LISTED_FRAMES ? frames.length - LISTED_FRAMES : undefined,
    states: listStates(tab),
    link: nameOfLink(link),
    ...identity(),
  };
}
