import type { Aftermath, RecordedStep } from '../../../shared/recording.ts';
import { looksBusy, tidy } from '../../../shared/text.ts';
import { isWebUrl } from '../../../shared/urls.ts';
import { hasWords, WORD, wordsIn } from '../../../shared/words.ts';
import { type Expectation, SLOT, slotsIn } from '../../skills/flow-format.ts';
import { segmentsOf } from '../replay/addresses.ts';
import { blankNumbers, plainText } from '../replay/texts.ts';
import { decoded, slot, type Values, withSlots } from './template.ts';

const [MOST_LINES, LINE_CHARS] = [6, 160];
const FIELD_LINE = /\b(?:textbox|searchbox|combobox|listbox|spinbutton|checkbox|radio|switch|slider|option) "/;
const SEARCH_FIELD = /search|find|filter|such|recherch|busca|cerca|zoek|tìm|検索|搜索/i;
/** These send something. The others read their own effect back, or only bring things into view. */
const SENDING = ['click', 'dblclick', 'press', 'accept', 'dismiss', 'drag'];

/** A step among its neighbours. */
export interface Scene {
  step: RecordedStep;
  next?: RecordedStep;
  /** Those that are known by this step. */
  values: Values;
  /** And those that are too short to be looked for just anywhere. */
  short: Values;
  /** A value chooses its target, or that of the next step. */
  isChosen: boolean;
  leadsToChoice: boolean;
}

/** A value such as the size `L` counts where it stands once, as it was entered, and not as a sentence's first word. */
function shortIn(line: string, short: Values): [string, string][] {
  const words: string[] = line.match(WORD) ?? [];
  return [...short].filter(
    ([, value]) =>
      !/\d/.test(value) &&
      words.indexOf(value) >= Math.min(1, words.length - 1) &&
      wordsIn(line).filter((word) => word === value.toLowerCase()).length === 1,
  );
}

function linesOf(appeared: string[], { values, short }: Scene): string[] {
  const lines = appeared
    .filter(
      (line) => !FIELD_LINE.test(line) && !/^[-!] /.test(line) && line.length <= LINE_CHARS && !line.endsWith('…'),
    )
    .map((line) => tidy(plainText(line.replace(/^(?:[+~] )?(?:#+ )?/, ''))).replace(/^[|\s]+|[|\s]+$/g, ''))
    .filter((line) => !looksBusy(line))
    .map((line) => tidy(withSlots(line, new Map([...values, ...shortIn(line, short)]), blankNumbers)))
    .filter((line) => slotsIn(line).length || /\p{L}{2}/u.test(line.replace(SLOT, '')));
  return [...new Set(lines)].slice(0, MOST_LINES);
}

/** Makes each step's checks from what it was seen to bring about. It must be given the steps in order. */
export class CheckMaker {
  /** Segments of addresses that depend on a value. */
  readonly #varying = new Set<string>();
  #url: string | undefined;
  #typedSearch = false;

  constructor(start?: string) {
    this.#url = start;
  }

  #pattern(url: string, { step, values, short, isChosen }: Scene): string {
    const [origin, ...segments] = segmentsOf(url);
    const earlier = segmentsOf(this.#url ?? '');
    const fresh = segments.filter((segment) => segment !== '#' && !earlier.includes(segment));
    // What a chosen item adds to the address is its own, but for a first segment. A link's only segment is its own too.
    const isSlug = segments.length === 1 && (step.kind !== 'act' || step.plan?.role === 'link');
    if (isChosen) for (const own of fresh) if (own !== segments[0] || isSlug) this.#varying.add(own);
    const holdsValue = (segment: string): boolean =>
      [...values.values()].some((value) =>
        wordsIn(decoded(segment))
          .join('')
          .includes(wordsIn(value).join('') || '/'),
      );
    const varies = (segment: string): boolean =>
      this.#varying.has(segment) ||
      /\d/.test(decoded(segment)) ||
      /[a-z][A-Z].*[a-z][A-Z]/.test(segment) ||
      holdsValue(segment) ||
      [...short.values()].some((value) => value.toLowerCase() === segment.toLowerCase());
    return [origin, ...segments.map((segment) => (varies(segment) ? '*' : segment))].join('/');
  }

  /** A link, a search or a form that asks by its address only shows data, whose words cannot be foreseen. */
  #onlyLooks({ step, values, leadsToChoice }: Scene, after: Aftermath, moved: boolean): boolean {
    if (step.kind !== 'act') return true;
    const asked = URL.canParse(after.url) ? [...new URL(after.url).searchParams.values()] : [];
    const isLookUp =
      this.#typedSearch || (leadsToChoice && moved && asked.some((own) => [...values.values()].includes(own)));
    return isLookUp || (moved && step.plan?.role === 'link');
  }

  expectationOf(scene: Scene): Expectation | undefined {
    const { step, next, values } = scene;
    if (step.kind === 'read') return next ? undefined : { finds: true };
    const expect = step.after && this.#fromAftermath(scene, step.after);
    this.#url = step.after?.url ?? this.#url;
    const types = step.kind === 'act' && (step.action === 'fill' || step.action === 'type');
    if (types || step.kind !== 'act' || SENDING.includes(step.action))
      this.#typedSearch = types && values.size > 0 && SEARCH_FIELD.test(`${step.plan?.role} ${step.plan?.name}`);
    return expect && Object.keys(expect).length ? expect : undefined;
  }

  #fromAftermath(scene: Scene, after: Aftermath): Expectation {
    const { step, next, values, isChosen } = scene;
    const { outcome, url, title, appeared = [] } = after;
    // A search may lead to any page of its site.
    if (step.kind === 'search') {
      for (const segment of segmentsOf(url).slice(1)) this.#varying.add(segment);
      return {};
    }
    const moved =
      isWebUrl(url) && this.#url !== undefined && segmentsOf(url).join('/') !== segmentsOf(this.#url).join('/');
    // An address that led elsewhere, as to a sign-in, may not do so next time.
    const stayed = step.kind === 'open' && segmentsOf(url).join('/') === segmentsOf(step.url).join('/');
    const expect: Expectation = {};
    if (step.kind === 'act' && outcome && outcome !== 'no_effect' && outcome !== 'unknown') expect.changes = true;
    if (outcome === 'dialog') expect.dialog = true;
    if (step.kind === 'open' ? stayed : moved) expect.url = this.#pattern(url, scene);
    if (step.kind !== 'act' || !SENDING.includes(step.action)) return expect;
    if (this.#onlyLooks(scene, after, moved)) {
      const shown = [...values].filter(
        ([, value]) => isChosen && [title, ...appeared].some((line) => hasWords(line, value)),
      );
      return shown.length ? { ...expect, shows: shown.map(([name]) => slot(name)) } : expect;
    }
    const texts = linesOf(appeared, scene);
    const isData = next?.kind === 'read' || scene.leadsToChoice;
    return texts.length ? { ...expect, texts, ...(isData && { any: true }) } : expect;
  }
}
