import type { Gesture, Target } from '../../../shared/protocol/demonstration-calls.ts';
import { fieldValue } from '../observe/state.ts';
import { shadowOf } from '../tree.ts';
import { Aftermath } from './aftermath.ts';
import { Hovers } from './hovers.ts';
import { report } from './reports.ts';
import { notePasswords, noteSecret, secretHead } from './secrets.ts';
import { targetOf } from './targets.ts';

interface Edit {
  field: Element;
  target: Target;
  /** Undefined if the field had changed before it was heard of. */
  before: string | undefined;
  /** For a page that empties or removes the field by itself. */
  last: string;
}

const rootsIn = (root: Document | ShadowRoot): (Document | ShadowRoot)[] => [
  root,
  ...[...root.querySelectorAll('*')].flatMap((each) => shadowOf(each) ?? []).flatMap(rootsIn),
];

/** Several options are named one to a line, since a label may hold a comma. */
const textOf = (field: Element): string =>
  field instanceof HTMLSelectElement && field.multiple
    ? [...field.selectedOptions].map(({ label }) => label.trim()).join('\n')
    : fieldValue(field);

/**
 * Puts one frame's gestures in order. A field's value is held back until the user has done with it, since half a card
 * number cannot be told from any other.
 */
export class Tape {
  #roots: (Document | ShadowRoot)[] = [];
  readonly hovers = new Hovers(() => this.#roots);
  readonly aftermath = new Aftermath(this.hovers);
  lastClicked: Target | undefined;
  #edit: Edit | undefined;
  readonly #filled = new Map<Element, Target>();

  /** Takes in a page that has loaded, or more of it. */
  survey(): void {
    this.#findRoots();
    this.hovers.learn();
  }

  #findRoots(): void {
    this.#roots = rootsIn(document);
    notePasswords(this.#roots);
  }

  /** Comes before the page hears of the input that may be a gesture. */
  prepare(): void {
    this.commit();
    this.#findRoots();
    this.#takeBackSecrets();
    this.aftermath.mark();
    this.hovers.press();
  }

  record(gesture: Gesture): void {
    report({ gesture });
    this.lastClicked = gesture.did === 'click' ? gesture.target : undefined;
    this.aftermath.follow();
    this.hovers.settle();
  }

  /** The user is about to change a field, or with `already` just has. */
  edit(field: Element, already = false): void {
    if (this.#edit?.field !== field) {
      this.prepare();
      const head = secretHead(field);
      this.#edit = { field, target: targetOf(head ?? field), before: already ? undefined : textOf(field), last: '' };
    }
    this.typed(field);
  }

  typed(field: Element): void {
    if (this.#edit?.field !== field) return;
    this.#edit.last = textOf(field);
    this.hovers.settle();
  }

  commit(): void {
    if (!this.#edit) return;
    const { field, target, before, last } = this.#edit;
    this.#edit = undefined;
    const value = field instanceof HTMLInputElement ? textOf(field) || last : textOf(field);
    if (value === before) return;
    const head = secretHead(field);
    if (head) noteSecret(head);
    else this.#filled.set(field, target);
    if (head) this.record({ did: 'secret', target });
    else this.record({ did: field instanceof HTMLSelectElement ? 'select' : 'fill', target, value });
  }

  /** A password that was typed while it showed is known for one only when the user hides it. */
  #takeBackSecrets(): void {
    for (const [field, target] of this.#filled) {
      if (!field.matches('[type=password]')) continue;
      this.#filled.delete(field);
      this.record({ did: 'secret', target });
    }
  }

  /** Reports all that is still held back. */
  close(): void {
    this.commit();
    this.#findRoots();
    this.#takeBackSecrets();
    this.aftermath.close();
  }

  stop(): void {
    this.aftermath.stop();
    this.hovers.stop();
  }
}
