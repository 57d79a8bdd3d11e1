import { AppendOnlyStreamTarget, CanvasSource, Output, WebMOutputFormat } from 'mediabunny';
import { blobToBase64 } from '../../../shared/base64.ts';
import type { Cue, Footage } from '../../../shared/protocol/picture-events.ts';
import { type Backdrop, decode, Scene } from './scene.ts';

const TICK_MS = 100;
/** An encoder that has fallen this far behind takes longer strides, until it has caught up. */
const BEHIND_MS = 3_000;
const STRIDE_MS = 500;
/** A frame that repeats the one before takes a few dozen bytes. */
const REPEAT_MS = 1_000;
/** Frames reach the file only with the next key frame, so this is about what a killed run loses. */
const KEY_MS = 2_000;
const STILL_KEY_MS = 30_000;
const BITRATE = 2_500_000;

/** One run's video, as a WebM stream that is only ever added to, and so plays wherever it is cut off. */
export class Reel {
  readonly #scene: Scene;
  readonly #source: CanvasSource;
  readonly #output: Output;
  readonly #startedAt: number;
  readonly #bytes: BlobPart[] = [];
  #backdrops: Backdrop[] = [];
  #time: number;
  #frameAt = 0;
  #keyAt = 0;
  #changedAt = 0;

  private constructor(scene: Scene, startedAt: number) {
    [this.#scene, this.#startedAt, this.#time] = [scene, startedAt, startedAt];
    // VP8 cannot say that its colours use the full range, so players other than Chrome's wash out the pale ones.
    this.#source = new CanvasSource(scene.canvas, { codec: 'vp9', bitrate: BITRATE, latencyMode: 'realtime' });
    const write = (bytes: Uint8Array): void => void this.#bytes.push(bytes.slice());
    const target = new AppendOnlyStreamTarget(new WritableStream({ write }));
    this.#output = new Output({ format: new WebMOutputFormat({ appendOnly: true }), target });
    this.#output.addVideoTrack(this.#source);
  }

  /** Undefined until there is a frame to begin with. */
  static async open(cues: Cue[]): Promise<Reel | undefined> {
    const first = cues.find((cue) => cue.type === 'frame');
    if (!first) return undefined;
    const bitmap = await decode(first.data);
    const reel = new Reel(new Scene(first.width, (first.width * bitmap.height) / bitmap.width), first.at);
    bitmap.close();
    await reel.#output.start();
    return reel;
  }

  async advance(cues: Cue[], until: number, last: boolean): Promise<Footage> {
    for (const cue of cues) cue.type === 'pointer' ? this.#scene.cursor.add(cue) : this.#backdrops.push(cue);
    for (; this.#time < until; this.#time += until - this.#time > BEHIND_MS ? STRIDE_MS : TICK_MS)
      await this.#shoot(this.#time, false);
    if (last) {
      await this.#shoot(this.#time, true);
      await this.#output.finalize();
    }
    const { width, height } = this.#scene.canvas;
    return { startedAt: this.#startedAt, width, height, data: await blobToBase64(new Blob(this.#bytes.splice(0))) };
  }

  discard(): Promise<void> {
    return this.#output.cancel();
  }

  async #shoot(time: number, needed: boolean): Promise<void> {
    const backdrop = this.#backdrops.findLast(({ at }) => at <= time);
    if (backdrop) await this.#scene.show(backdrop);
    this.#backdrops.splice(0, backdrop ? this.#backdrops.indexOf(backdrop) + 1 : 0);
    if (this.#scene.draw(time)) this.#changedAt = time;
    else if (!needed && time - this.#frameAt < REPEAT_MS) return;
    const keyFrame = time - this.#keyAt >= (this.#changedAt >= this.#keyAt ? KEY_MS : STILL_KEY_MS);
    if (keyFrame) this.#keyAt = time;
    this.#frameAt = time;
    await this.#source.add((time - this.#startedAt) / 1_000, TICK_MS / 1_000, { keyFrame });
  }
}
