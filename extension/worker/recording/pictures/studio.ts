import { isObstacle } from '../../../../shared/protocol/page-calls.ts';
import type { PictureEvent } from '../../../../shared/protocol/picture-events.ts';
import type { Point } from '../../../../shared/test-runs.ts';
import { onChange } from '../../changes.ts';
import { toViewport } from '../../frames.ts';
import { JPEG } from '../../jpeg.ts';
import { callPage } from '../../page-calls.ts';
import { hasBorder, withoutBorder } from '../../sharing/border.ts';
import type { Lease } from '../../tabs/lease.ts';
import type { Tab } from '../../tabs/tab.ts';
import type { Page } from '../../work.ts';
import { Stage } from '../stage/stage.ts';
import { Camera } from './camera.ts';
import type { Exposure } from './exposure.ts';
import type { Still } from './still.ts';
import { Video } from './video.ts';

const studios = new WeakMap<Lease, Studio>();

export const studioOf = ({ lease }: Pick<Page, 'lease'>): Studio | undefined => studios.get(lease);

/** The link's `picture`. */
export const picture = async (page: Page): Promise<{ file?: string }> => ({
  file: await studioOf(page)?.afterStep(page),
});

/** All that is seen of a recorded session: its screenshots, its video, and the stage for a user who watches. */
export class Studio {
  readonly #lease: Lease;
  readonly #emit: (event: PictureEvent) => void;
  readonly #video: Video;
  readonly #stage: Stage;
  readonly #unfollow = onChange(() => this.#followCurrent());
  #camera?: Camera;
  #current?: Tab;
  #shooting?: Promise<unknown>;
  #named = 0;
  #stopped = false;

  constructor(lease: Lease, id: string, emit: (event: PictureEvent) => void) {
    [this.#lease, this.#emit] = [lease, emit];
    this.#video = new Video(id, emit);
    this.#stage = new Stage(lease, emit, (point, pressed) => this.#pointAt(point, pressed));
    studios.set(lease, this);
    this.#followCurrent();
  }

  /** Takes the video's cursor to an element that is worked without the pointer. */
  async pointTo(page: Page, { frameId, ref }: { frameId: number; ref: number }): Promise<void> {
    const [box] = await callPage(page, frameId, 'boxes', { refs: [ref] });
    const middle =
      box && (await toViewport(page, frameId, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, false));
    if (middle && !isObstacle(middle)) this.#pointAt(middle.point, false);
  }

  #pointAt({ x, y }: Point, pressed: boolean): void {
    this.#video.cue({ type: 'pointer', at: Date.now(), x, y, pressed });
  }

  /** Resolves once the last step's screenshot has been taken. Nothing may change the page until then. */
  async pictured(): Promise<void> {
    await this.#shooting;
  }

  /** A step that `seeks` its target does so beside the screenshot, and waits for that itself. */
  async beforeStep({ tab }: Pick<Page, 'tab'>, seeks = false): Promise<void> {
    this.#stage.reconcile();
    if (!seeks || tab !== this.#camera?.tab) await this.#shooting;
    if (!this.#stopped) this.#film(tab);
  }

  /** Gives the name of the page's screenshot. Where it can, the screenshot is taken while the answer is on its way. */
  async afterStep({ tab }: Page): Promise<string | undefined> {
    await this.#shooting;
    if (this.#stopped || !this.#lease.tabs.includes(tab)) return undefined;
    const camera = this.#film(tab);
    const exposure = await camera.exposure().catch((): Exposure => 'withheld');
    if (exposure === 'withheld') return undefined;
    // Names go by the clock, so that a restarted worker repeats none.
    this.#named = Math.max(this.#named + 1, Date.now());
    const file = `screenshots/${this.#named}.jpg`;
    const shooting = this.#shoot(camera, exposure, file);
    this.#shooting = shooting;
    return camera.latest || (await shooting) ? file : undefined;
  }

  /** After a break of the link the recording may begin again, and so its video is left open. */
  async stop(linkBroke: boolean): Promise<void> {
    if (linkBroke) this.#video.leave();
    if (studios.get(this.#lease) === this) studios.delete(this.#lease);
    this.#stopped = true;
    this.#unfollow();
    this.#stage.end();
    await this.#shooting;
    this.#camera?.stop();
    await this.#video.finish();
  }

  /** A page that is held by a dialog, or too busy, is shown as the video last saw it. */
  async #shoot(camera: Camera, exposure: Exposure, file: string): Promise<boolean> {
    const { tab, latest } = camera;
    const take = async (filmed: boolean): Promise<Still | undefined> =>
      (await camera.still(exposure, filmed)) ?? (exposure === 'covered' ? camera.still(exposure, filmed) : undefined);
    // The video shows the banner, and would flicker with stills that do not.
    const still = await (hasBorder(tab.id) && !tab.dialog
      ? withoutBorder(tab.id, () => take(exposure === 'covered'))
      : take(true));
    const { data, width = 0 } = still ?? latest ?? {};
    if (data) this.#emit({ kind: 'screenshot', file, mimeType: JPEG, width, data });
    return data !== undefined;
  }

  #followCurrent(): void {
    const current = this.#lease.find();
    if (current && current !== this.#current) this.#film(current);
    this.#current = current;
  }

  #film(tab: Tab): Camera {
    if (this.#camera?.tab === tab) return this.#camera;
    this.#camera?.stop();
    this.#camera = new Camera(this.#lease, tab, (cue) => this.#video.cue(cue));
    return this.#camera;
  }
}
