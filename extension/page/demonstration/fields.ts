import { isDrawn, standIn } from '../observe/sight.ts';
import type { Listen } from './listen.ts';
import { namesOf } from './pointer.ts';
import { isPicker, takesText } from './pressing.ts';
import type { Tape } from './tape.ts';
import { controlAt, originOf, targetOf } from './targets.ts';

function fieldOf(event: Event): Element | undefined {
  const spot = originOf(event);
  return spot && (controlAt(spot) ?? spot);
}

export function hearFields(listen: Listen, tape: Tape, signal: AbortSignal): void {
  for (const name of ['beforeinput', 'paste', 'cut'] as const)
    listen(name, (event) => {
      const field = fieldOf(event);
      if (field && takesText(field)) tape.edit(field);
    });

  listen('input', (event) => {
    const field = fieldOf(event);
    if (!field) return;
    // A page's `execCommand` makes a trusted InputEvent too, but no `beforeinput`. Pickers and autofill send plain events.
    if (event instanceof InputEvent) tape.typed(field);
    else if (field instanceof HTMLInputElement && field.type === 'file') upload(field);
    else if (takesText(field) || isPicker(field)) {
      tape.edit(field, true);
      if (field instanceof HTMLSelectElement) tape.commit();
    }
  });

  function upload(field: HTMLInputElement): void {
    const value = namesOf(field.files);
    if (!value) return;
    // A hidden field was opened by the button that was pressed last, which is what a replay can find.
    const opener = isDrawn(field) || standIn(field) ? undefined : tape.lastClicked;
    tape.prepare();
    tape.record({ did: 'upload', target: opener ?? targetOf(field), value });
  }

  // `blur` comes for the window too, as when the user goes to the popup or the address bar.
  for (const name of ['blur', 'beforeunload', 'pagehide'] as const) listen(name, () => tape.commit());
  // A page that searches as one types changes its address for the typing, and not for the step before.
  navigation.addEventListener('navigate', () => tape.commit(), { signal });
}
