import type { Gesture, Target } from '../../../shared/protocol/demonstration-calls.ts';
import { fieldValue } from '../observe/state.ts';
import { queryDeep, shadowOf } from '../tree.ts';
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

  /** Takes in a page that has loaded, or more of it. */
  survey(): void {
    this.#findRoots();
    this.hovers.learn();
  }

  #findRoots(): void {
    this.#roots = [document, ...queryDeep('*').flatMap((each) => shadowOf(each) ?? [])];
    notePasswords(this.#roots);
  }

  /** Comes before the page hears of the input that may be a gesture. */
  prepare(): void {
    this.commit();
    this.#findRoots();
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
    if (head) this.record({ did: 'secret', target });
    else this.record({ did: field instanceof HTMLSelectElement ? 'select' : 'fill', target, value });
  }

  stop(): void {
    this.aftermath.stop();
    this.hovers.stop();
  }
}
