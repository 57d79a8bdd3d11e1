import browser from 'webextension-polyfill';
import { hostOf } from '../../../shared/guard/hosts.ts';
import type { Page } from '../work.ts';

/** The address that a frame answers to: its own, or for one that has none, that of the frame around it. */
export async function frameAddress(page: Page, frameId: number): Promise<string> {
  if (frameId <= 0) return page.tab.loading.url;
  const frame = await browser.webNavigation.getFrame({ tabId: page.tab.id, frameId });
  return frame && hostOf(frame.url) ? frame.url : frameAddress(page, frame?.parentFrameId ?? 0);
}
