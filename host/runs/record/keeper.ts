import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { LIMITS } from '../../../shared/limits.ts';
import type { Upload } from '../../../shared/protocol/methods.ts';
import { BUDGET_SPENT, type Capture, type CapturedBody } from '../../../shared/protocol/recording-methods.ts';
import { redactBody } from '../../../shared/secrets/credentials.ts';
import { type ConsoleEntry, type NetworkEntry, RUN_FILES, type TestEntry } from '../../../shared/test-runs.ts';
import type { RunFolder } from '../run-folder.ts';
import type { Secrecy } from './secrecy.ts';

type Of<Kind extends Capture['is']> = Extract<Capture, { is: Kind }>;

const FLOODED = { kind: 'console', level: 'warning', text: 'Tabsight keeps no more messages of this run.' } as const;

/** Bodies have no ending that a system would open or run. */
const bodyFile = (id: number, side: string, body: CapturedBody): `bodies/${string}` =>
  `bodies/${id}-${side}.${'text' in body ? 'txt' : 'bin'}`;

/** A name that a site chose, made fit for any file system. */
const safeName = (name: string): string =>
  name
    .replace(/[\p{Cc}<>:"/\\|?*]|^\.+$|[. ]$/gu, '_')
    .slice(-80)
    .toWellFormed() || '_';

/** Keeps what lies beside a run's transcript. No write is waited for: the folder reports those that fail. */
export class Keeper {
  readonly #folder: RunFolder;
  readonly #secrecy: Secrecy;
  readonly #texts: string[] = [];
  #bodyBytes: number;
  #messages = 0;
  #requests = 0;
  #files = 0;

  constructor(folder: RunFolder, secrecy: Secrecy, bodyBytes: number) {
    [this.#folder, this.#secrecy, this.#bodyBytes] = [folder, secrecy, bodyBytes];
  }

  console(entry: ConsoleEntry): void {
    const past = ++this.#messages - LIMITS.recordedMessages;
    if (past <= 0) this.#log(RUN_FILES.console, { ...entry, text: this.#secrecy.sent(entry.text) });
    if (past === 1) this.#log(RUN_FILES.console, { at: entry.at, tab: entry.tab, ...FLOODED });
  }

  request({ entry, sent, received }: Of<'request'>): void {
    const id = ++this.#requests;
    const notes = new Set(entry.note ? [entry.note] : []);
    const keep = (side: string, body?: CapturedBody): string | undefined => {
      if (!body) return undefined;
      const data = this.#bytesOf(body, side);
      // The extension counts too, but begins anew after a break.
      if (data.length > this.#bodyBytes) return void notes.add(BUDGET_SPENT);
      this.#bodyBytes -= data.length;
      const file = bodyFile(id, side, body);
      if ('text' in body) this.#texts.push(file);
      void this.#folder.save(file, data);
      return file;
    };
    const bodies = { requestBody: keep('request', sent), responseBody: keep('response', received) };
    this.#log(RUN_FILES.network, {
      id,
      ...entry,
      url: entry.url.replace(/\?.*/s, (query) => this.#secrecy.sent(query)),
      ...bodies,
      note: [...notes].join('; ') || undefined,
    });
  }

  /** Each has a folder of its own, so that it keeps its name. */
  upload({ name, data }: Upload): string {
    const file = `uploads/${++this.#files}/${safeName(name)}` as const;
    void this.#folder.save(file, Buffer.from(data, 'base64'));
    return file;
  }

  /** `local` says that the browser is on this machine. */
  async download({ path, url, bytes }: Of<'download'>, local: boolean): Promise<TestEntry> {
    const name = this.#secrecy.text(basename(path));
    const entry = { type: 'download', name, url, bytes } as const;
    const facts = local ? await stat(path).catch(() => undefined) : undefined;
    const data = facts?.isFile() && facts.size <= LIMITS.recordedFileBytes && (await readFile(path).catch(() => {}));
    if (!data) return entry;
    const file = `downloads/${++this.#files}-${safeName(name)}` as const;
    await this.#folder.save(file, data);
    return { ...entry, file };
  }

  /** A page may have shown a password, or a call have quoted it, before it was typed. */
  maskEarlier(): void {
    for (const file of [RUN_FILES.transcript, RUN_FILES.console, RUN_FILES.network])
      void this.#folder.rewrite(file, (text) => this.#secrecy.lines(text));
    for (const file of this.#texts) void this.#folder.rewrite(file, (text) => this.#secrecy.text(text));
  }

  #bytesOf(body: CapturedBody, side: string): Buffer {
    if ('base64' in body) return Buffer.from(body.base64, 'base64');
    const text = side === 'request' ? this.#secrecy.sent(body.text) : this.#secrecy.text(body.text);
    return Buffer.from(body.unredacted ? redactBody(text) : text);
  }

  #log(file: string, entry: ConsoleEntry | NetworkEntry): void {
    void this.#folder.appendTo(file, `${JSON.stringify(this.#secrecy.entry(entry))}\n`);
  }
}
