import type { Step } from '../../../shared/tools/step.ts';

interface Span {
  from: number;
  /** Undefined while the agent presses no keys. */
  characters?: string[];
}

const KEYED: Step['action'][] = ['fill', 'type', 'select', 'press'];
const KEPT_SPANS = 4;
/** What an input method reports; the agent uses none. */
const COMPOSING = /^(?:Process|Dead|Unidentified)$/;

/**
 * The agent's keys are as trusted as the user's, so they are told apart by what each step can press: the characters
 * of its value, once each, and named keys such as Enter. A key may be heard of just after its step has ended.
 */
export class OwnKeys {
  #spans: Span[] = [];

  begin(step: Step | undefined, now: number): void {
    const value = step?.value?.toLowerCase() ?? '';
    // A chord's one character may be named, as in "Shift+Space", so any will do.
    const characters = step?.action === 'press' ? [''] : [...value.slice(0, 5_000)];
    const keyed = step !== undefined && KEYED.includes(step.action);
    this.#spans = [...this.#spans.slice(-KEPT_SPANS), { from: now, characters: keyed ? characters : undefined }];
  }

  claims(key: string, at: number): boolean {
    // Two clocks' milliseconds cannot order a key and the start of a step that fall together.
    const spans = this.#spans.filter(
      ({ from }, index) => from <= at + 1 && at - 1 <= (this.#spans[index + 1]?.from ?? at),
    );
    return spans.some(({ characters }) => {
      if (!characters || key.length > 1) return characters !== undefined && !COMPOSING.test(key);
      const place = characters.findIndex((each) => each === '' || each === key.toLowerCase());
      if (place >= 0) characters.splice(place, 1);
      return place >= 0;
    });
  }
}
