import type { Sighting } from '../../../shared/protocol/demonstration-calls.ts';
import { reveals } from '../../../shared/secret-traces.ts';
import { looksBusy } from '../../../shared/text.ts';
import type { Hovers } from './hovers.ts';
import { type Line, visibleLines } from './lines.ts';
import { report } from './reports.ts';
import { knownTraces } from './secrets.ts';

/** When the page is looked at after a gesture. */
const LOOKS_MS = [150, 600, 2_000, 5_000];
/** A request or a change that comes this soon is the gesture's doing. */
const PROMPT_MS = 150;
const LINES = 5;
const LINE_CHARS = 200;

const wording = (text: string): string => text.replace(/\d+/g, '#');

/** A new page starts with its site's menus, which say nothing of where the user has arrived. */
function fromMainText(lines: Line[]): Line[] {
  const main = document.querySelector('main, [role=main]') ?? document.querySelector('h1');
  const first = lines.findIndex(({ node }) => main?.contains(node));
  return lines.slice(Math.max(first, 0));
}

/** Tells the worker what the page has come to show since the last gesture. */
export class Aftermath {
  readonly #hovers: Hovers;
  /** Undefined for a page that has just come. */
  #before: Set<string> | undefined;
  #remembered: Set<string> | undefined;
  #told: Sighting | undefined;
  #stirred = false;
  #since: number | undefined;
  #watch = new AbortController();

  constructor(hovers: Hovers) {
    this.#hovers = hovers;
  }

  /** Ends the watch for one gesture, and takes the page as it is before the next. */
  mark(): void {
    const lines = visibleLines();
    this.close(() => lines);
    this.#before = new Set(lines.map(({ text }) => text));
    [this.#told, this.#stirred] = [undefined, false];
  }

  /** Looks a last time, unless the gesture's effect came long ago: what came since is not its doing. */
  close(lines: () => Line[] = visibleLines): void {
    const isLate = performance.now() - (this.#since ?? 0) > Math.max(...LOOKS_MS);
    if (this.#since !== undefined && !(isLate && this.#told?.appeared.length)) this.#look(lines());
    this.stop();
  }

  /** Starts the watch for what has just been reported. */
  follow(): void {
    this.stop();
    const [since, { signal }] = [performance.now(), this.#watch];
    [this.#since, this.#told] = [since, undefined];
    const changes = new MutationObserver((records) => {
      // Libraries mark the root to say whether the keyboard or the pointer is in use.
      const isMark = ({ type, target }: MutationRecord): boolean => type === 'attributes' && target === document.body;
      this.#stirred ||= performance.now() - since < PROMPT_MS && !records.every(isMark);
    });
    if (document.body)
      changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    const requests = new PerformanceObserver((list) => {
      this.#stirred ||= (list.getEntries() as PerformanceResourceTiming[]).some(
        ({ initiatorType, startTime }) =>
          /^(?:fetch|xmlhttprequest)$/.test(initiatorType) && startTime >= since && startTime - since < PROMPT_MS,
      );
    });
    requests.observe({ type: 'resource' });
    const timers = LOOKS_MS.map((ms) => setTimeout(() => this.#look(visibleLines()), ms));
    addEventListener('submit', () => (this.#stirred = true), { capture: true, signal });
    signal.addEventListener('abort', () => {
      changes.disconnect();
      requests.disconnect();
      for (const timer of timers) clearTimeout(timer);
    });
  }

  /** Takes the page as it is, for when a gesture in one of its frames will be followed. */
  remember(): void {
    this.#remembered = new Set(visibleLines().map(({ text }) => text));
  }

  /** Starts the watch for a gesture in one of the page's frames. */
  expect(): void {
    this.#before = this.#remembered ?? this.#before;
    this.#stirred = false;
    this.follow();
  }

  /** For a page that has just come, whose whole text is new. */
  arrive(): void {
    this.#before = undefined;
    this.follow();
  }

  stop(): void {
    this.#watch.abort();
    this.#watch = new AbortController();
    this.#since = undefined;
  }

  #look(lines: Line[]): void {
    const [before, traces] = [this.#before, knownTraces()];
    const added = (before ? lines.filter(({ text }) => !before.has(text)) : fromMainText(lines)).filter(
      ({ node }) => !this.#hovers.showsOnHover(node),
    );
    const telling = [...new Set(added.map(({ text }) => text))]
      .filter((text) => text.length <= LINE_CHARS && !looksBusy(text) && !reveals(text, traces))
      .slice(0, LINES);
    const had = new Set([...(before ?? [])].map(wording));
    const has = new Set(lines.map(({ text }) => wording(text)));
    const lost = [...had].some((words) => !has.has(words));
    const sighting: Sighting = {
      title: reveals(document.title, traces) ? '' : document.title.slice(0, LINE_CHARS),
      changed: this.#told?.changed || lost || added.some(({ text }) => !had.has(wording(text))),
      stirred: this.#stirred || added.length > 0,
      // A notice that has gone again did appear.
      appeared: telling.length ? telling : (this.#told?.appeared ?? []),
    };
    if (JSON.stringify(sighting) !== JSON.stringify(this.#told)) report({ sighting });
    this.#told = sighting;
  }
}
