import type { FallbackCalls } from '../../../shared/protocol/fallback-calls.ts';
import { slotOf } from '../frames.ts';
import { focusedElement, queryDeep } from '../tree.ts';
import { eventInit, FOCUSABLE, fire } from './events.ts';

const PRESSABLE = 'button, summary, input:is([type=button], [type=submit], [type=reset], [type=image])';

/** Unlike setting a value, an editing command goes through the field's own rules and tells frameworks of the change. */
function edit(target: Element, command: string, inputType: string, data?: string): void {
  if (fire(target, new InputEvent('beforeinput', { ...eventInit(), inputType, data })))
    document.execCommand(command, false, data);
}

function enter(target: HTMLElement): void {
  if (target.matches(`${PRESSABLE}, a[href]`)) target.click();
  else if (target instanceof HTMLInputElement) {
    const submitter = [...(target.form?.elements ?? [])].find((each) => (each as HTMLInputElement).type === 'submit');
    if (submitter) (submitter as HTMLElement).click();
    else target.form?.requestSubmit();
  } else if (target.isContentEditable) edit(target, 'insertParagraph', 'insertParagraph');
  else edit(target, 'insertLineBreak', 'insertLineBreak');
}

function tab(target: HTMLElement, back: boolean): void {
  const stops = (queryDeep(FOCUSABLE) as HTMLElement[]).filter(
    (each) => each === target || (each.tabIndex >= 0 && !each.matches(':disabled') && each.checkVisibility()),
  );
  stops[stops.indexOf(target) + (back ? -1 : 1)]?.focus();
}

/** What the browser would do for a real key, which it does not for one that a script sent. */
function doDefault(target: HTMLElement, { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent, text?: string): void {
  if (key === 'Enter') enter(target);
  else if (key === 'Tab') tab(target, shiftKey);
  else if (key === 'Backspace') edit(target, 'delete', 'deleteContentBackward');
  else if (key === 'Delete') edit(target, 'forwardDelete', 'deleteContentForward');
  else if (key === ' ' && target.matches(`${PRESSABLE}, [type=checkbox], [type=radio]`)) target.click();
  else if (key === 'a' && (ctrlKey || metaKey)) document.execCommand('selectAll');
  else if (text) edit(target, 'insertText', 'insertText', text);
}

export const domKey: FallbackCalls['domKey'] = ({ type, key, code, windowsVirtualKeyCode, text, modifiers }) => {
  const target = (focusedElement() ?? document.documentElement) as HTMLElement;
  if (target instanceof HTMLIFrameElement) return { frame: slotOf(target) };
  const init = { ...eventInit(modifiers), key, code, keyCode: windowsVirtualKeyCode };
  const event = new KeyboardEvent(type === 'keyUp' ? 'keyup' : 'keydown', init);
  const charCode = text?.charCodeAt(0);
  const typed = (): boolean => fire(target, new KeyboardEvent('keypress', { ...init, keyCode: charCode, charCode }));
  if (!type) edit(target, 'insertText', 'insertText', text);
  else if (fire(target, event) && type !== 'keyUp' && (!text || typed())) doDefault(target, event, text);
  return {};
};
