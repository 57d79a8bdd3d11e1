import browser from 'webextension-polyfill';
import { fail, hasCode, messageOf, TabsightError } from '../../shared/failure.ts';
import type {
  PageAnswer,
  PageArgument,
  PageCall,
  PageMessage,
  PageResult,
  WalkRequest,
} from '../../shared/protocol/page-calls.ts';
import { TARGET_CALL_REFS } from '../../shared/protocol/target-calls.ts';
import { mayRead, requirePage } from './guard/access.ts';
import { askFrame } from './page-ports.ts';
import { type Page, withPage } from './work.ts';

/** The most refs that a call may need. Calls in other tabs skip the whole block, so it is kept small. */
function refsNeeded(call: PageCall, argument: unknown): number {
  if (call === 'walk') return Math.ceil((argument as WalkRequest).budget / 3) + 2_000;
  if (call === 'read') return 200_000;
  return /^(?:find|findOption|focused)$/.test(call) ? 100 : ((TARGET_CALL_REFS as Record<string, number>)[call] ?? 0);
}

export function inject({ tab }: Page, frameId: number, file: string): Promise<unknown> {
  return browser.scripting.executeScript({
    target: { tabId: tab.id, frameIds: [frameId] },
    files: [file],
    injectImmediately: true,
  });
}

/** Puts the core in while a page is still being parsed, so that it is there when the first call comes. */
export function injectEarly(page: Page): void {
  inject(page, 0, 'page.js').catch(() => {});
}

async function deliver(page: Page, frameId: number, message: PageMessage): Promise<PageAnswer> {
  const ask = (): Promise<PageAnswer> => withPage(page, () => askFrame(page.tab, frameId, message, page.signal));
  const load = (file: string): Promise<PageAnswer> => withPage(page, () => inject(page, frameId, file)).then(ask);
  // Only a message that found no receiver is sent again; any other may have been acted on.
  const answer = await ask().catch((error) =>
    /Receiving end does not exist/.test(messageOf(error)) ? load('page.js') : Promise.reject(error),
  );
  return 'needsReader' in answer ? load('reader.js') : answer;
}

/** Calls that are made on the way off a page too, and give none of it to the agent. */
const TELL_NOTHING: PageCall[] = ['pulse', 'allowLeaving', 'hasUnsentInput', 'end'];

/** A frame can move on at any moment, so the site rules are held against the document that really answered. */
async function checkSource(page: Page, frameId: number, url: string): Promise<void> {
  if (!frameId) return requirePage(page, url, 'read');
  if (!(await mayRead(page.lease, url)))
    fail('stale_ref', 'The frame shows a site that you may not read.', 'Observe the page for fresh refs.');
}

/** Runs a call in one frame's page script, which is injected on first use. */
export async function callPage<Name extends PageCall>(
  page: Page,
  frameId: number,
  call: Name,
  argument: PageArgument<Name>,
): Promise<PageResult<Name>> {
  const count = refsNeeded(call, argument);
  const { first, settle } = page.lease.reserveRefs(page.tab, frameId, count);
  const answer = await deliver(page, frameId, { call, argument, refs: { first, count } }).catch((error) => {
    if (error instanceof TabsightError || page.signal.aborted) throw error;
    // The document is gone or was never entered, so no ref of this block can be in use.
    settle(0);
    if (frameId) fail('stale_ref', 'The frame is gone or cannot be read.', 'Observe the page for fresh refs.');
    return fail(
      'page_unreadable',
      'The tab shows nothing that can be read, or left its page just now.',
      'Observe it again, or navigate to a web page.',
    );
  });
  settle(answer.usedRefs);
  if (!TELL_NOTHING.includes(call)) await checkSource(page, frameId, answer.url);
  if ('error' in answer) throw new TabsightError(answer.error);
  return (answer as { result: PageResult<Name> }).result;
}

/** For what may be asked of a document just as it goes away. */
export const unlessGone = <T>(asking: Promise<T>): Promise<T | undefined> =>
  asking.catch((error) => (hasCode(error, 'page_unreadable', 'stale_ref') ? undefined : Promise.reject(error)));

/** For a call that may find its document gone, as after a click that navigates. */
export function tryPage<Name extends PageCall>(
  page: Page,
  frameId: number,
  call: Name,
  argument: PageArgument<Name>,
): Promise<PageResult<Name> | undefined> {
  return unlessGone(callPage(page, frameId, call, argument));
}
