import { hasCode } from '../../../shared/failure.ts';
import { siteOfUrl } from '../../../shared/guard/hosts.ts';
import type { Receipt } from '../../../shared/page-model.ts';
import { type ConsoleEntry, type NetworkEntry, RUN_FILES } from '../../../shared/test-runs.ts';
import { troubleIn } from '../../agent/act/effects.ts';
import type { Witness } from '../../agent/run.ts';
import { type Snapshot, takeSnapshot } from '../../extract/snapshot.ts';
import type { RunContext } from '../../runs/context.ts';
import { readLines } from '../../runs/store.ts';
import { complains, patternOf } from './proof/lines.ts';

const LOOK_MS = 30_000;

/** A request that failed, or an error that no script caught. `grave` is the server's own failure. */
export interface Fault {
  text: string;
  grave: boolean;
}

/** Keeps what the page was like before each action, and what went wrong on the way. */
export class Onlooker implements Witness {
  readonly earlier: Snapshot[] = [];
  /** Every value that was entered. */
  readonly values: string[] = [];
  /** Those since the page was last loaded. */
  typed: string[] = [];
  /** What the page said against the actions since the last expectations. */
  refusals: string[] = [];
  /** The browser found a field invalid when its form was sent. */
  invalid = false;
  /** The row of the last control that was worked in one. */
  row?: string;
  tab?: number;
  #from = 0;
  readonly #faults: Fault[] = [];
  readonly #id: string;
  readonly #context: RunContext;

  constructor(id: string, context: RunContext) {
    [this.#id, this.#context] = [id, context];
  }

  /** The page before each action since the last expectations. */
  get befores(): Snapshot[] {
    return this.earlier.slice(this.#from);
  }

  /** Nothing while a dialog is open, or between two documents. */
  look(): Promise<Snapshot | undefined> {
    const context = this.#context;
    return takeSnapshot(context.session, { tab: this.tab }, LOOK_MS, context).catch((error) =>
      hasCode(error, 'dialog_open', 'page_unreadable', 'bad_cursor') ? undefined : Promise.reject(error),
    );
  }

  async before(): Promise<void> {
    const page = await this.look();
    if (page) this.earlier.push(page);
  }

  after({ action, value, row, opens }: Parameters<Witness['after']>[0], receipt: Receipt): void {
    this.tab = receipt.tab;
    this.row = row || this.row;
    const enters = value && /^(?:fill|type|accept)$/.test(action);
    if (enters) for (const list of [this.values, this.typed]) list.push(value);
    if (receipt.outcome === 'navigated') this.typed = [];
    for (const line of [...receipt.text.split('\n'), ...receipt.notes])
      if (/^! (?:uncaught |[A-Z]+ \S+ failed: )|^HTTP [45]/.test(line))
        this.#faults.push({ text: line.replace(/^! /, ''), grave: /^(?:! [A-Z]+ \S+ failed:|HTTP) (?!4)/.test(line) });
    if (enters || opens) return;
    const before = this.earlier.at(-1)?.root.textContent ?? '';
    const said = troubleIn(receipt, before);
    this.invalid ||= /^[+~] .*@\d+ [a-z]+ ".*" (?:[a-z]+ )*invalid\b/m.test(receipt.text);
    // A row that we named "Fix the error" is no refusal.
    const own = this.values.reduce((rest, each) => rest.replace(patternOf(each), ' '), said ?? '');
    if (said && (complains(own) || said.startsWith('! '))) this.refusals.push(said.replace(/^(?:!|#+) /, ''));
  }

  /** The next deeds are judged by themselves. */
  turnOver(): void {
    [this.#from, this.refusals, this.invalid] = [this.earlier.length, [], false];
  }

  /** Those that receipts told of, and those that came between actions. What a mock answered is none. */
  async faults(): Promise<Fault[]> {
    const [id, context] = [this.#id, this.#context];
    const [requests, logs] = await Promise.all([
      readLines<NetworkEntry>(context.settings, id, RUN_FILES.network),
      readLines<ConsoleEntry>(context.settings, id, RUN_FILES.console),
    ]);
    const site = siteOfUrl(requests[0]?.url ?? '');
    const address = ({ url }: NetworkEntry): string => url.replace(/\?.*/, '');
    const failed = requests.filter(
      ({ type, url, mocked, status = 0, error }) =>
        /^(?:document|xhr|fetch)$/.test(type) &&
        siteOfUrl(url) === site &&
        !mocked &&
        (status >= 400 || (error && !/abort|cancel/i.test(error))),
    );
    const isMocked = ({ text }: Fault): boolean =>
      requests.some((each) => each.mocked && (text.includes(` ${address(each)} `) || text === `HTTP ${each.status}`));
    return [
      ...failed.map((each) => ({
        text: `${each.method} ${address(each)} failed: ${each.status ?? each.error}`,
        grave: (each.status ?? 500) >= 500 || (each.type === 'document' && each.status === 404),
      })),
      ...logs
        .filter(({ kind }) => kind === 'uncaught')
        .map(({ text }) => ({ text: `uncaught ${text.split('\n')[0]}`, grave: false })),
      ...this.#faults.filter((fault) => !isMocked(fault)),
    ];
  }
}
