import type { Protocol } from 'devtools-protocol';
import { type Pass, STAGE_PORT, type StageMode, type StageOrder } from '../../../../shared/protocol/stage-calls.ts';
import { type StageReport, stageReport } from '../../../../shared/protocol/stage-reports.ts';
import { tryWithin, within } from '../../../../shared/waiting.ts';
import { FRAME_PATIENCE_MS } from '../../frames.ts';

interface Frame {
  id: number;
  port: chrome.runtime.Port;
  /** By the id of the order that is waited for. */
  waiting: Map<number, () => void>;
  /** It has not answered in time, and is not waited for until it does. */
  late?: boolean;
}

function passFor(method: string, params: unknown): Pass | undefined {
  const { x, y, key = '' } = params as Protocol.Input.DispatchMouseEventRequest & { key?: string };
  if (method === 'Input.dispatchMouseEvent') return { x, y };
  return method === 'Input.dispatchKeyEvent' ? { key } : undefined;
}

/**
 * Holds the user's input back from one tab's frames. The agent's input is as trusted as theirs, so each of its events
 * is announced first. A frame whose port has closed holds nothing back, so a dead worker locks no page.
 */
export class Shield {
  readonly tabId: number;
  readonly #hear: (report: StageReport, frameId: number) => void;
  readonly #frames = new Set<Frame>();
  readonly #passes = new Set<Pass>();
  #state: Pick<StageOrder, 'mode' | 'element'> = { mode: 'working' };
  #raised = false;
  #orders = 0;
  #announcing?: Promise<unknown>;
  #sent: Promise<unknown> = Promise.resolve();

  constructor(tabId: number, hear: (report: StageReport, frameId: number) => void) {
    [this.tabId, this.#hear] = [tabId, hear];
  }

  get raised(): boolean {
    return this.#raised;
  }

  raise(): void {
    this.#raised = true;
    chrome.runtime.onConnect.addListener(this.#welcome);
    chrome.webNavigation.onCommitted.addListener(this.#arrive);
    // `document.open` takes every listener away, and a frame with no address may never commit.
    chrome.webNavigation.onDOMContentLoaded.addListener(this.#arrive);
    void this.enter('stage.js');
  }

  lower(): void {
    this.#raised = false;
    chrome.runtime.onConnect.removeListener(this.#welcome);
    chrome.webNavigation.onCommitted.removeListener(this.#arrive);
    chrome.webNavigation.onDOMContentLoaded.removeListener(this.#arrive);
    for (const frame of this.#frames) this.#drop(frame);
  }

  /** Puts a script into one frame, or into all. */
  async enter(file: string, frameId?: number): Promise<void> {
    const target = { tabId: this.tabId, ...(frameId === undefined ? { allFrames: true } : { frameIds: [frameId] }) };
    const entering = chrome.scripting.executeScript({ target, files: [file], injectImmediately: true });
    await tryWithin(FRAME_PATIENCE_MS, entering);
  }

  show(mode: StageMode, element?: string): void {
    this.#state = { mode, element };
    void this.#announce();
  }

  /** Sends one of the agent's inputs, in the order of the calls, once the frames expect it. */
  async admit<T>(method: string, params: unknown, signal: AbortSignal, send: () => Promise<T>): Promise<T> {
    const pass = passFor(method, params);
    if (pass) this.#passes.add(pass);
    this.#sent = Promise.all([this.#sent, pass && this.#announce()]).then(() => {});
    try {
      await this.#sent;
      signal.throwIfAborted();
      return await send();
    } finally {
      if (pass && this.#passes.delete(pass) && !this.#passes.size) for (const frame of this.#frames) this.#order(frame);
    }
  }

  /** Inputs that are sent together share an announcement. */
  #announce(): Promise<unknown> {
    this.#announcing ??= Promise.resolve().then(() => {
      this.#announcing = undefined;
      return Promise.all([...this.#frames].map((frame) => this.#tell(frame)));
    });
    return this.#announcing;
  }

  async #tell(frame: Frame): Promise<void> {
    const heard = new Promise<true>((resolve) => frame.waiting.set(this.#order(frame), () => resolve(true)));
    if (!frame.id) await heard;
    else if (!frame.late) frame.late = !(await within(FRAME_PATIENCE_MS, heard));
  }

  #order({ port }: Frame): number {
    const order: StageOrder = { id: ++this.#orders, ...this.#state, passes: [...this.#passes] };
    port.postMessage(order);
    return order.id;
  }

  #drop(frame: Frame): void {
    this.#frames.delete(frame);
    frame.port.disconnect();
    for (const release of frame.waiting.values()) release();
  }

  readonly #arrive = ({ tabId, frameId }: { tabId: number; frameId: number }): void => {
    if (tabId === this.tabId) void this.enter('stage.js', frameId);
  };

  readonly #welcome = (port: chrome.runtime.Port): void => {
    const { tab, frameId = 0, documentLifecycle } = port.sender ?? {};
    if (port.name !== STAGE_PORT || tab?.id !== this.tabId || documentLifecycle !== 'active') return;
    const frame: Frame = { id: frameId, port, waiting: new Map() };
    this.#frames.add(frame);
    port.onDisconnect.addListener(() => {
      // Reading it tells Chrome that a page's going into the back-forward cache is no error.
      void chrome.runtime.lastError;
      this.#drop(frame);
      if (!frameId) this.#hear({ type: 'leave' }, frameId);
    });
    port.onMessage.addListener((message) => {
      const report = stageReport.safeParse(message).data;
      if (report?.type !== 'heard') return report && this.#hear(report, frameId);
      frame.late = false;
      frame.waiting.get(report.id)?.();
      frame.waiting.delete(report.id);
    });
    this.#order(frame);
  };
}
