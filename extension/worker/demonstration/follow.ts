import type { RecorderReport } from '../../../shared/protocol/demonstration-calls.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { isDenied } from '../users-tab.ts';
import { currentDemonstration, keepDemonstration, turns } from './current.ts';
import { inOrder } from './order.ts';
import { documentOf, enter, type Frame, leave } from './pages.ts';
import { afterClosing } from './reduce.ts';
import { hearReport, recordingIn } from './reports.ts';
import { take } from './take.ts';

type Move = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

/** The ways to come to a page that are the browser's, and no page's. */
const FROM_THE_BROWSER = /^(?:typed|generated|auto_bookmark|keyword|keyword_generated)$/;

/** The address that each tab last set out for. A redirect may end somewhere that cannot be opened again. */
const asked = new Map<number, string>();

function causeOf({ transitionType, transitionQualifiers }: Move, inPage: boolean): 'page' | 'address' | 'history' {
  if (transitionQualifiers.includes('forward_back')) return 'history';
  if (transitionQualifiers.includes('client_redirect') || inPage) return 'page';
  if (transitionType === 'reload') return 'history';
  return FROM_THE_BROWSER.test(transitionType) || transitionQualifiers.includes('from_address_bar')
    ? 'address'
    : 'page';
}

async function hearMove(move: Move, inPage: boolean): Promise<void> {
  const { tabId: tab, frameId: frame, url, timeStamp: at } = move;
  const demonstration = recordingIn(tab);
  if (!demonstration || move.documentLifecycle === 'prerender' || !isWebUrl(url) || isDenied(url)) return;
  const place = { at, tab, frame, url, title: '' };
  if (frame)
    return take(demonstration, { ...place, sighting: { title: '', changed: false, stirred: true, appeared: [] } });
  const last = demonstration.drafts.at(-1);
  // Pages store their state in the history without going anywhere.
  if (inPage && url === (last?.step.after.url ?? demonstration.start)) return;
  const moved = causeOf(move, inPage);
  // What a tab in the background does by itself is no step's doing.
  const { active, title = '' } = await chrome.tabs.get(tab);
  if (moved === 'page' && !active && last?.tab !== tab) return;
  await take(demonstration, {
    ...place,
    title: inPage ? title : '',
    moved,
    inPage,
    asked: moved === 'address' ? asked.get(tab) : undefined,
  });
}

async function enterDocument(frame: Frame & { url: string; documentLifecycle: string }, fresh: boolean): Promise<void> {
  const demonstration = recordingIn(frame.tabId);
  if (!demonstration || frame.documentLifecycle === 'prerender' || isDenied(frame.url)) return;
  const { url = '' } = await chrome.tabs.get(frame.tabId);
  if (isDenied(url)) return;
  await enter(frame, demonstration.channel, fresh && frame.frameId === 0);
  if (!currentDemonstration()) await leave(documentOf(frame));
}

/** Chrome wakes a worker only for listeners that are added at once. With no demonstration on, each does nothing. */
export function followDemonstration(ready: Promise<unknown>): void {
  const inTurn = (task: () => Promise<unknown> | undefined): void =>
    void turns.run(() => ready.then(task)).catch(() => {});
  let isLoaded = false;
  void ready.then(() => (isLoaded = true));
  const asOf = (at: number, task: () => Promise<unknown> | undefined): void => {
    if (!isLoaded || currentDemonstration()) inOrder(at, () => inTurn(task));
  };
  const { webNavigation } = chrome;

  chrome.runtime.onMessage.addListener((message: Partial<RecorderReport> | null, sender) => {
    const report = message?.demonstration;
    if (!report || sender.id !== chrome.runtime.id) return;
    if (report.gesture || report.sighting) asOf(report.at, () => hearReport(report, sender));
    else inTurn(() => hearReport(report, sender));
  });
  webNavigation.onBeforeNavigate.addListener(({ tabId, frameId, url, timeStamp }) => {
    asOf(timeStamp, async () => frameId === 0 && recordingIn(tabId) && isWebUrl(url) && asked.set(tabId, url));
  });
  // A page is entered in its turn, but nothing waits for one that is slow to answer.
  const entering = (fresh: boolean) => (frame: Parameters<typeof enterDocument>[0]) =>
    inTurn(() => void enterDocument(frame, fresh).catch(() => {}));
  webNavigation.onCommitted.addListener((move) => {
    entering(true)(move);
    asOf(move.timeStamp, () => hearMove(move, false));
  });
  webNavigation.onDOMContentLoaded.addListener(entering(false));
  webNavigation.onCompleted.addListener(entering(false));
  for (const event of [webNavigation.onHistoryStateUpdated, webNavigation.onReferenceFragmentUpdated])
    event.addListener((move) => asOf(move.timeStamp, () => hearMove(move, true)));
  webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId }) =>
    inTurn(() => {
      const demonstration = recordingIn(sourceTabId);
      return demonstration && keepDemonstration({ ...demonstration, tabs: [...demonstration.tabs, tabId] });
    }),
  );
  chrome.tabs.onRemoved.addListener((tab) =>
    asOf(Date.now(), () => {
      asked.delete(tab);
      const demonstration = recordingIn(tab);
      return demonstration && keepDemonstration({ ...demonstration, drafts: afterClosing(demonstration.drafts, tab) });
    }),
  );
}
