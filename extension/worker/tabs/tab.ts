import type { Protocol } from 'devtools-protocol';
import browser from 'webextension-polyfill';
import { type Failure, fail, messageOf, TabsightError } from '../../../shared/failure.ts';
import type { Dialog } from '../../../shared/page-model.ts';
import type { LaunchedOptions } from '../../../shared/protocol/launched-link.ts';
import { Queue, within } from '../../../shared/waiting.ts';
import { Emulation } from '../inspection/emulation.ts';
import { Recorder } from '../inspection/logs/recorder.ts';
import { type CdpEvent, follow, keepAwake, send } from './cdp.ts';
import { Clock } from './clock.ts';
import { Loading } from './loading.ts';
import { Traffic } from './traffic.ts';
import { Worlds } from './worlds.ts';

type Camera = (frame: Protocol.Page.ScreencastFrameEvent) => Promise<unknown>;

const CRASHED: Failure = {
  code: 'tab_closed',
  message: "The tab's page crashed.",
  next: 'Observe the tab, which loads it again.',
};

const dialogFailure = ({ type, message }: Dialog): Failure => ({
  code: 'dialog_open',
  message: `The page's ${type} dialog blocks it.`,
  next: 'Answer it with the action accept or dismiss.',
  evidence: JSON.stringify(message),
});

/** A tab that was discarded has no size until it is shown, so it is lent that of the tab in front. */
async function sizeOfTabs(windowId?: number): Promise<{ width: number; height: number }> {
  const [front] = await browser.tabs.query({ active: true, windowId });
  return { width: front?.width || 1_280, height: front?.height || 720 };
}

/** What the worker knows of one leased tab while it runs. */
export class Tab {
  id: number;
  readonly number: number;
  /** Calls on one tab run one at a time. */
  readonly queue = new Queue();
  readonly clock = new Clock();
  readonly loading = new Loading();
  readonly traffic = new Traffic();
  readonly worlds = new Worlds();
  readonly recorder = new Recorder();
  emulation: Emulation;
  /** Each child frame's parent, and the key of its `<iframe>` there. */
  readonly parents = new Map<number, { frameId: number; key: number }>();
  /** Tabs that this one has opened and that no receipt has reported yet. */
  opened: Tab[] = [];
  /** The number of the tab whose page opened this one. */
  openedBy?: number;
  /** When the page last set about opening a tab. */
  openingAt = 0;
  /** Which of the tab's documents, by `loading.commits`, was last given input. */
  actedAt?: number;
  dialog?: Dialog;
  busy = false;
  lastUsed = 0;
  crashed = false;
  /** How many actions have got as far as their input. */
  inputs = 0;
  /** Takes the debugger's commands while it is shut out. */
  standIn?: (method: string, params: unknown, signal: AbortSignal) => Promise<unknown>;
  /** Sends the agent's input while the tab is recorded. */
  usher?: (method: string, params: unknown, send: () => Promise<unknown>, signal: AbortSignal) => Promise<unknown>;
  /** Under way while it is being found out why the debugger was dropped. */
  diagnosis?: Promise<void>;
  /** How often the debugger has been attached. Each time, it starts with nothing enabled. */
  attachments = 0;
  #interruption = new AbortController();
  #attached = false;
  #headless = false;
  #camera?: Camera;
  readonly #wakers = new Set<() => void>();

  constructor(id: number, number: number) {
    this.id = id;
    this.number = number;
    this.emulation = new Emulation(id);
  }

  moveTo(id: number): void {
    [this.id, this.emulation] = [id, new Emulation(id)];
  }

  get attached(): boolean {
    return this.#attached;
  }

  /** Aborts when the page can no longer answer: a dialog opened, it crashed, or the tab closed. */
  get interrupted(): AbortSignal {
    return this.#interruption.signal;
  }

  interrupt(failure: Failure): void {
    if (this.interrupted.aborted) this.#interruption = new AbortController();
    this.#interruption.abort(new TabsightError(failure));
  }

  /** Resolves at the page's next step in loading, or after `ms`. */
  async nextEvent(ms: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#wakers.add(resolve);
    await within(ms, promise);
    this.#wakers.delete(resolve);
  }

  async attach({ viewport, headless = false }: LaunchedOptions): Promise<void> {
    if (this.#attached) return this.emulation.zoomOut();
    const { id } = this;
    this.diagnosis = undefined;
    try {
      // An attachment outlives a restart of this worker, but what it had learned does not.
      await chrome.debugger.detach({ tabId: id }).catch(() => {});
      await chrome.debugger.attach({ tabId: id }, '1.3');
    } catch (error) {
      const next = 'Navigate to a web page, or open a new tab with browser_tabs.';
      fail('debugger_refused', `Chrome does not let Tabsight into tab ${this.number} (${messageOf(error)})`, next);
    }
    this.#headless = headless;
    this.standIn = undefined;
    const [, , { frameTree }] = await Promise.all([
      // The browser answers this, and tells of a page that crashed before the debugger came.
      send(id, 'Inspector.enable'),
      send(id, 'Page.enable'),
      send(id, 'Page.getFrameTree'),
      follow(id),
      this.stayAwake(),
      this.emulation.start(viewport),
    ]);
    const { id: frameId, url, urlFragment = '', unreachableUrl } = frameTree.frame;
    Object.assign(this.loading, {
      frameId,
      url: unreachableUrl ?? url + urlFragment,
      error: unreachableUrl && 'net::ERR_FAILED',
    });
    const { pendingUrl, width, windowId } = await browser.tabs.get(id);
    if (!width && !viewport) await this.emulation.start(await sizeOfTabs(windowId));
    this.loading.started = Boolean(pendingUrl && pendingUrl !== this.loading.url);
    this.#attached = true;
    this.attachments++;
  }

  /** Only with no window is a tab in front sure to be drawn, and there it is spared the screencast. */
  async stayAwake(): Promise<void> {
    const drawing = this.#headless && (await browser.tabs.get(this.id)).active;
    await keepAwake(this.id, this.#camera ? 'filmed' : drawing ? undefined : 'tiny');
  }

  /** Swaps the tiny screencast for a full one, or back. Each frame is acknowledged when the camera is done with it. */
  film(camera: Camera | undefined): void {
    let swapped = false;
    // Frames that come before the answer are the old screencast's.
    void Promise.allSettled([send(this.id, 'Page.stopScreencast')]).then(() => {
      swapped = true;
    });
    this.#camera = camera && (async (frame): Promise<unknown> => swapped && camera(frame));
    this.stayAwake().catch(() => {});
  }

  /** With no failure, a running call goes on. */
  detached(failure?: Failure): void {
    [this.#attached, this.dialog, this.diagnosis, this.worlds.all] = [false, undefined, undefined, []];
    this.emulation.detached();
    if (!failure) return;
    this.interrupt(failure);
    this.resume();
  }

  /** Lets calls through again. */
  resume(): void {
    if (this.interrupted.aborted) this.#interruption = new AbortController();
  }

  /** A session's commands run in order, so the frame need not be held until they have been answered. */
  #welcome(session: string): void {
    const { id, emulation } = this;
    const release = (): Promise<void> => send(id, 'Runtime.runIfWaitingForDebugger', undefined, session);
    void Promise.allSettled([follow(id, session), emulation.addFrame(session), release()]);
  }

  async #acknowledge(frame: Protocol.Page.ScreencastFrameEvent): Promise<void> {
    await this.#camera?.(frame).catch(() => {});
    await send(this.id, 'Page.screencastFrameAck', { sessionId: frame.sessionId });
  }

  hear(event: CdpEvent): void {
    for (const part of [this.loading, this.traffic, this.worlds, this.recorder, this.emulation]) part.hear(event);
    const { method, params, session } = event;
    if (method === 'Page.screencastFrame') this.#acknowledge(params).catch(() => {});
    else if (method === 'Target.attachedToTarget') this.#welcome(params.sessionId);
    else if (method === 'Page.windowOpen') this.openingAt = Date.now();
    else if (method === 'Inspector.targetCrashed' && !session) {
      [this.crashed, this.dialog] = [true, undefined];
      this.interrupt(CRASHED);
    } else if (method === 'Inspector.targetReloadedAfterCrash' && !session) {
      this.crashed = false;
      this.resume();
    } else if (method === 'Page.javascriptDialogOpening') {
      this.dialog = {
        type: params.type,
        message: params.message.slice(0, 2_000),
        defaultValue: params.defaultPrompt?.slice(0, 2_000),
      };
      this.interrupt(dialogFailure(this.dialog));
    } else if (method === 'Page.javascriptDialogClosed') {
      this.dialog = undefined;
      this.resume();
    }
    if (method.startsWith('Page.')) for (const wake of this.#wakers) wake();
  }
}
