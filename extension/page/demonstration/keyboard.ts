import { controlRole } from '../observe/roles.ts';
import { checkedState } from '../observe/state.ts';
import type { Listen } from './listen.ts';
import { isPicker, pressing, takesText } from './pressing.ts';
import { report } from './reports.ts';
import type { Tape } from './tape.ts';
import { controlAt, isOutermost, originOf, targetOf } from './targets.ts';

/** A letter is never recorded as a key: it may be a part of a password that missed its field. */
const COMMANDS = /^(?:Enter|Escape|Delete|Arrow\w+)$/;

function chordOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const held = [ctrlKey && 'Control', metaKey && 'Meta', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held.filter(Boolean), key].join('+');
}

/** Whether the browser makes a click of the key. */
function clicks(chord: string, element: Element): boolean {
  const role = controlRole(element);
  if (chord === ' ') return role === 'button' || checkedState(element) !== undefined;
  return (
    chord === 'Enter' && element.matches('a[href], button, summary, input') && /^(?:button|link)$/.test(role ?? '')
  );
}

/** Whether the key only moves the caret or changes the value, which is recorded as a whole. */
function edits(chord: string, element: Element): boolean {
  if (isPicker(element) || element.matches('input[type=radio]')) return chord !== 'Enter' || isPicker(element);
  if (!takesText(element) || chord.endsWith('Escape')) return false;
  const opensList =
    /^Arrow(?:Up|Down)$/.test(chord) && element.matches('input:not([type=number], [type*=date], [type=time])');
  return !opensList && !chord.endsWith('Enter');
}

export function hearKeyboard(listen: Listen, tape: Tape): void {
  let arrowAt = Number.NEGATIVE_INFINITY;

  /** Whether Enter makes a line or sends the text is known only afterwards. */
  function awaitLineBreak(field: Element): void {
    const sizeOf = (): number => (field instanceof HTMLTextAreaElement ? field.value : field.innerHTML).length;
    const before = sizeOf();
    setTimeout(() => sizeOf() > before && report({ gesture: { did: 'newline' } }));
  }

  listen('keydown', (event) => {
    const [spot, chord] = [originOf(event), chordOf(event)];
    // While a word is being composed, Enter and the arrows belong to the input method.
    if (!spot || event.isComposing) return;
    const element = takesText(spot) ? (controlAt(spot) ?? spot) : spot;
    const scrolls = /^Arrow(?:Up|Down)$/.test(chord) && isOutermost(element);
    if (scrolls) return;
    if (event.key?.startsWith('Arrow')) arrowAt = event.timeStamp;
    // An editor may take these keys for itself, and then no `beforeinput` comes.
    if (takesText(element) && /^(?:Backspace|Delete)$/.test(event.key)) tape.edit(element);
    if (clicks(chord, element) && !isPicker(element)) {
      tape.prepare();
      tape.record(pressing(element, targetOf(element)));
    } else if (COMMANDS.test(event.key) && !edits(chord, element) && !/^(?:Alt|Meta)\+Arrow/.test(chord)) {
      tape.prepare();
      const target = isOutermost(element) && !takesText(element) ? undefined : targetOf(element);
      tape.record({ did: 'press', value: chord, target });
      if (event.key === 'Enter' && takesText(element) && !element.matches('input')) awaitLineBreak(element);
    }
  });
  // An arrow key moves the choice among radio buttons, for which the browser sends a click.
  listen('click', (event) => {
    const [radio] = event.composedPath();
    const byArrow = event.timeStamp - arrowAt < 100;
    if (!byArrow || !(radio instanceof HTMLInputElement) || radio.type !== 'radio') return;
    tape.prepare();
    tape.record({ did: 'check', target: targetOf(radio) });
  });
}
