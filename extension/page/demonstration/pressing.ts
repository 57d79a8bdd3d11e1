import type { Gesture, Target } from '../../../shared/protocol/demonstration-calls.ts';
import { checkedState } from '../observe/state.ts';

const NOT_TYPED = /^(?:checkbox|radio|button|submit|reset|image|file|range|color)$/;

export const takesText = (element: Element): boolean =>
  element instanceof HTMLInputElement
    ? !NOT_TYPED.test(element.type)
    : element instanceof HTMLTextAreaElement || (element as HTMLElement).isContentEditable === true;

/** The browser works these itself, and says what came of it with an `input` event. */
export const isPicker = (element: Element): boolean =>
  element.matches('select, input:is([type=file], [type=range], [type=color])');

/** What pressing a control amounts to, asked before it is pressed. */
export function pressing(control: Element, target: Target): Gesture {
  const checked = checkedState(control);
  if (checked === undefined) return { did: 'click', target, needs: takesText(control) ? 'text' : undefined };
  const turnsOff = checked === true && !control.matches('[type=radio], [role$=radio]');
  return { did: turnsOff ? 'uncheck' : 'check', target };
}
