import type { PictureEvent } from '../../../shared/protocol/picture-events.ts';
import { RUN_FILES, type TestEntry } from '../../../shared/test-runs.ts';
import { addComment } from '../comments.ts';
import type { RunContext } from '../context.ts';
import type { RunFolder } from '../run-folder.ts';
import { type Secrecy, withoutCredentials } from './secrecy.ts';

const SCREENSHOT = /^screenshots\/\d+\.jpg$/;
const PICTURE_MS = 10_000;

interface Run {
  folder: RunFolder;
  context: RunContext;
  append(entry: TestEntry): Promise<void>;
  signal: AbortSignal;
  secrecy: Secrecy;
}

const isScreenshot = (file: string): file is `screenshots/${string}` => SCREENSHOT.test(file);

/** Keeps a run's screenshots and video, and what the user did in its page. */
export class Pictures {
  readonly #run: Run;
  #videoStart?: number;
  #videoEnded = false;
  #keeping?: Promise<void>;

  constructor(run: Run) {
    this.#run = run;
  }

  /** The folder reports a disk that fails. */
  hear(event: PictureEvent): void {
    this.#keeping = Promise.allSettled([this.#keeping, this.#keep(event)]).then(() => {});
  }

  async #keep(event: PictureEvent): Promise<void> {
    const { folder, context, secrecy } = this.#run;
    if (event.kind === 'screenshot' && isScreenshot(event.file))
      await folder.save(event.file, Buffer.from(event.data, 'base64'));
    else if (event.kind === 'video') await this.#addFootage(event);
    else if (event.kind === 'no_video') await this.#endVideo(event.cause);
    else if (event.kind === 'comment' && folder.path) {
      const anchor = secrecy.entry(withoutCredentials(event.anchor));
      await addComment(context.settings, folder.id, anchor, secrecy.text(event.text));
    }
  }

  /** A screenshot of the page as it is now, if one may be taken. The file may come a moment after its name. */
  async take(tab?: number): Promise<string | undefined> {
    const { context, signal } = this.#run;
    return (await context.session.request('picture', { tab }, PICTURE_MS, { signal }).catch(() => undefined))?.file;
  }

  /** Call it once the last event has been heard. */
  async finish(): Promise<void> {
    await this.#keeping;
    const { path } = this.#run.folder;
    if (!path || this.#videoStart === undefined) return;
    // Without its index the video still plays.
    await (await import('./video-index.ts')).indexVideo(path).catch(() => {});
  }

  async #endVideo(cause: string): Promise<void> {
    if (this.#videoEnded) return;
    this.#videoEnded = true;
    await this.#run.append({ type: 'note', text: `The video ends here: ${cause}` });
  }

  async #addFootage({ startedAt, width, height, data }: Extract<PictureEvent, { kind: 'video' }>): Promise<void> {
    const { folder, append } = this.#run;
    const first = this.#videoStart === undefined;
    this.#videoStart ??= startedAt;
    // A browser that was restarted begins another stream, which would spoil this one.
    if (startedAt !== this.#videoStart) return this.#endVideo('the browser or its link was restarted');
    await Promise.all([
      folder.appendTo(RUN_FILES.video, Buffer.from(data, 'base64')),
      first && append({ type: 'video', startedAt: new Date(startedAt).toISOString(), width, height }),
    ]);
  }
}
