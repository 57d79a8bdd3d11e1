import { fail } from '../../../shared/failure.ts';
import { isObstacle } from '../../../shared/protocol/page-calls.ts';
import type { SecretCalls } from '../../../shared/protocol/secret-calls.ts';
import { announceChange, readyField } from '../act/fields.ts';
import { choose } from '../act/options.ts';
import { domKey } from '../fallback/keys.ts';
import { markFilled } from '../observe/secrets.ts';
import { lookUp } from '../refs.ts';
import { focusedElement } from '../tree.ts';
import { isSameField, sealOf } from './seal.ts';

/**
 * The debugger's keys go to whichever frame has the focus when they arrive, and any frame can take it. So a secret is
 * typed from here, where it cannot leave this document, in the same task as the check.
 */

const SET_WHOLE = /^(?:date|month|time|week|datetime-local)$/;

export const sealed: SecretCalls['sealed'] = ({ ref }) => {
  const { element } = lookUp(ref);
  return element ? { origin, seal: sealOf(element) } : null;
};

function pressKeys(keys: string[], isReady: () => boolean): void {
  for (const key of keys) {
    const text = key === 'Backspace' ? undefined : key;
    const event = { key, code: '', windowsVirtualKeyCode: text?.toUpperCase().charCodeAt(0) ?? 8, modifiers: 0 };
    if (!isReady()) return;
    domKey({ ...event, type: 'keyDown', text });
    if (isReady()) domKey({ ...event, type: 'keyUp' });
  }
}

export const enterSecret: SecretCalls['enterSecret'] = ({ ref, seal, origins, value, keys }) => {
  const { element } = lookUp(ref);
  const isUnchanged = (): boolean => element?.isConnected === true && isSameField(element, seal);
  if (!isUnchanged() || !origins.includes(origin)) return { obstacle: 'stale_ref' };
  const field = readyField(ref, true);
  if (!(field instanceof Element)) return field;
  if (
    !(field instanceof HTMLSelectElement || field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)
  )
    fail('wrong_kind', `@${ref} cannot take a secret.`, 'Give a text field or a list.');
  // The page's handlers run at once, and may swap the field just as it gets the focus.
  field.focus();
  if (!isUnchanged()) return { obstacle: 'stale_ref' };
  markFilled(field);
  if (field instanceof HTMLSelectElement) {
    const done = choose({ ref, value });
    return isObstacle(done) ? done : { chosen: done.chosen };
  }
  const isReady = (): boolean => isUnchanged() && focusedElement() === field;
  if (SET_WHOLE.test(field.type)) {
    field.value = value;
    announceChange(field);
    return {};
  }
  field.select();
  // In an empty box of a code, Backspace goes back to the box before.
  if (keys) pressKeys([...(field.value ? ['Backspace'] : []), ...value], isReady);
  else if (isReady()) domKey({ text: value, modifiers: 0 });
  return {};
};
