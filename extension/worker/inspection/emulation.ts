import type { Protocol } from 'devtools-protocol';
import browser from 'webextension-polyfill';
import type { Emulated, Viewport } from '../../../shared/inspection-model.ts';
import type { Device } from '../../../shared/protocol/inspection-methods.ts';
import { type CdpEvent, send } from '../tabs/cdp.ts';

export interface Wishes extends Omit<Emulated, 'device'> {
  device?: Device;
}

/** Sites that read client hints must hear what the user agent says. Safari and Firefox send none. */
function hintsOf({ userAgent }: Device): Protocol.Emulation.UserAgentMetadata | undefined {
  const version = /Chrome\/(\d+)/.exec(userAgent)?.[1];
  if (!version) return undefined;
  const platform = /Android|Windows/.exec(userAgent)?.[0] ?? '';
  const brands = [{ brand: 'Chromium', version }];
  return { brands, platform, platformVersion: '', architecture: '', model: '', mobile: userAgent.includes('Mobile') };
}

/** What one tab pretends to be. Chrome keeps that through navigations, but not for new frames or a new attachment. */
export class Emulation {
  wishes: Wishes = {};
  readonly #tabId: number;
  readonly #key: string;
  /** The sessions of workers, and of frames with a process of their own. */
  readonly #frames = new Set<string>();
  /** The launched browser's viewport, which a reset goes back to. */
  #usual?: Viewport;

  constructor(tabId: number) {
    this.#tabId = tabId;
    this.#key = `emulation:${tabId}`;
  }

  get summary(): Emulated | undefined {
    const { device, viewport = device?.viewport, colorScheme } = this.wishes;
    return viewport || colorScheme ? { device: device?.name, viewport, colorScheme } : undefined;
  }

  async start(usual: Viewport | undefined): Promise<void> {
    this.#usual = usual;
    this.wishes = ((await browser.storage.session.get(this.#key))[this.#key] as Wishes | undefined) ?? this.wishes;
    if (this.summary) await this.set(this.wishes);
    else if (usual) await this.#size();
  }

  async set(wishes: Wishes): Promise<void> {
    this.wishes = wishes;
    const { session: storage } = browser.storage;
    await Promise.all([
      this.summary ? storage.set({ [this.#key]: wishes }) : storage.remove(this.#key),
      this.#size(),
      this.#dress(),
      Promise.allSettled([...this.#frames].map((session) => this.#dress(session))),
    ]);
  }

  /**
   * A phone can pan over a page that is wider than its screen, and then the page's coordinates are no longer those
   * of input and screenshots. Zoomed right out, the two agree. Chrome clamps the factor to what the page allows.
   */
  zoomOut(): void {
    if (!this.wishes.device?.isMobile) return;
    send(this.#tabId, 'Emulation.setPageScaleFactor', { pageScaleFactor: 0.01 }).catch(() => {});
  }

  async addFrame(session: string): Promise<void> {
    this.#frames.add(session);
    if (this.summary) await this.#dress(session);
  }

  detached(): void {
    this.#frames.clear();
    void browser.storage.session.remove(this.#key);
  }

  hear({ method, params }: CdpEvent): void {
    if (method === 'Target.detachedFromTarget') this.#frames.delete(params.sessionId);
    else if (method === 'Page.frameResized' || method === 'Page.domContentEventFired') this.zoomOut();
  }

  #size(): Promise<void> {
    const { device, viewport = device?.viewport ?? this.#usual } = this.wishes;
    if (!viewport) return send(this.#tabId, 'Emulation.clearDeviceMetricsOverride');
    return send(this.#tabId, 'Emulation.setDeviceMetricsOverride', {
      ...viewport,
      deviceScaleFactor: device?.deviceScaleFactor ?? 1,
      mobile: device?.isMobile ?? false,
    });
  }

  /** What each process of the page must be told for itself. Empty values lift an override. */
  #dress(session?: string): Promise<unknown> {
    const { device, colorScheme = '' } = this.wishes;
    const agent = { userAgent: device?.userAgent ?? '', userAgentMetadata: device && hintsOf(device) };
    const features = [{ name: 'prefers-color-scheme', value: colorScheme }];
    return Promise.all([
      send(this.#tabId, 'Emulation.setUserAgentOverride', agent, session),
      send(this.#tabId, 'Emulation.setTouchEmulationEnabled', { enabled: device?.hasTouch ?? false }, session),
      send(this.#tabId, 'Emulation.setEmulatedMedia', { features }, session),
    ]);
  }
}
