import { randomUUID } from 'node:crypto';
import type { LaunchedSetup } from '../../../shared/protocol/launched-link.ts';
import type { Channel, Message } from '../../../shared/protocol/messages.ts';
import type { Cdp } from '../cdp.ts';
import { poll, runningWorker, wakeWorker } from '../find-worker.ts';
import { workerLink } from '../worker-link.ts';

/** Gives each client of an owner its own link to the extension, and knows how long none has asked for anything. */
export class Relay {
  readonly #id = randomUUID();
  readonly #browser: Cdp;
  readonly #setup: LaunchedSetup;
  /** Each client's unanswered requests. */
  readonly #asked = new Set<Set<string>>();
  #lastUsed = Date.now();

  constructor(browser: Cdp, setup: LaunchedSetup) {
    this.#browser = browser;
    this.#setup = setup;
  }

  get idleMs(): number {
    return [...this.#asked].some(({ size }) => size) ? 0 : Date.now() - this.#lastUsed;
  }

  serve(client: Channel, allow: string[]): void {
    const asked = new Set<string>();
    this.#asked.add(asked);
    this.#lastUsed = Date.now();
    const note = (message: Message): Message => {
      if (message.type === 'request') asked.add(message.id);
      if (message.type === 'reply' || message.type === 'cancel') asked.delete(message.id);
      this.#lastUsed = Date.now();
      return message;
    };
    const hangUp = (): void => void client.close();
    const linking = this.#link(allow).then((link) => {
      link.listen(
        (data) => client.send((data as Message).type === 'event' ? (data as Message) : note(data as Message)),
        hangUp,
      );
      return link;
    });
    linking.catch(hangUp);
    client.listen(
      (data) => void linking.then((link) => link.send(note(data as Message))).catch(hangUp),
      () => {
        if (asked.size) this.#lastUsed = Date.now();
        this.#asked.delete(asked);
        linking.then((link) => link.close()).catch(() => {});
      },
    );
  }

  async #link(allow: string[]): Promise<Channel> {
    const browser = this.#browser;
    if (!(await runningWorker(browser))) await wakeWorker(browser);
    const worker = await browser.attach(await poll(() => runningWorker(browser)));
    const setup = { ...this.#setup, grants: { ...this.#setup.grants, allow } };
    return workerLink(worker, setup, { beats: true, owner: this.#id }, worker.detach);
  }
}
