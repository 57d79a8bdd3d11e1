import { PAGE_GLOBAL } from '../../../shared/protocol/page-calls.ts';
import { type Page, withPage } from '../work.ts';

/** The part of the page script's core that functions run by `inFrame` use. */
export type Cores = Record<string, { mustResolve(ref: number): Element; isSecret(field: Element): boolean }>;

/**
 * Runs a function beside a frame's page script, which must be there already, and gives it the name of that script's
 * global. The function travels as text, so it can use nothing outside itself.
 */
export async function inFrame<Args extends unknown[], Result>(
  page: Page,
  frameId: number,
  func: (core: string, ...args: Args) => Result,
  ...args: Args
): Promise<Result | undefined> {
  const target = { tabId: page.tab.id, frameIds: [frameId] };
  const [answer] = await withPage(page, () =>
    chrome.scripting.executeScript({ target, func, args: [PAGE_GLOBAL, ...args], injectImmediately: true }),
  );
  return (answer?.result ?? undefined) as Result | undefined;
}
