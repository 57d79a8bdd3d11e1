import { SENSITIVE } from '../../../shared/forms/kinds.ts';
import { meaningOf } from '../../../shared/forms/meaning.ts';
import { plain } from '../../../shared/forms/words.ts';
import type { Tape } from './tape.ts';

/** Hears how the user answered a dialog, from the wrappers that the worker puts in the page's own world. */
export function hearDialogs(channel: string, tape: Tape, signal: AbortSignal): void {
  const hear = (event: Event): void => {
    const { accepted, question, answer } = Object((event as CustomEvent).detail);
    const meaning = meaningOf(plain(String(question)));
    const isSecret = meaning !== undefined && SENSITIVE.includes(meaning);
    const value = typeof answer === 'string' && !isSecret ? answer : undefined;
    tape.prepare();
    tape.record({ did: accepted ? 'accept' : 'dismiss', value });
  };
  addEventListener(channel, hear, { signal });
  signal.addEventListener('abort', () => dispatchEvent(new Event(`${channel}-end`)));
}
