import type { TabInfo } from '../../shared/inspection-model.ts';
import type { Dialog, Observation, Wall } from '../../shared/page-model.ts';
import type { Control } from '../../shared/targets/model.ts';

/** Something about a page that a program should know before it acts. `text` may be the page's, and is untrusted. */
export type Signal = { text: string } & (
  | { kind: 'error' | 'load_failed' }
  | { kind: 'http_status'; status: number }
  | { kind: 'invalid_field' | 'modal'; ref: number }
  | { kind: 'dialog'; type: Dialog['type'] }
  | { kind: 'wall'; wall: Wall['kind']; blocking: boolean }
);

const WALLS: Record<Wall['kind'], string> = {
  sign_in: 'The page asks for a sign-in.',
  captcha: 'The page has a CAPTCHA.',
  bot_check: 'The page checks for bots.',
};

/** The flags of a state come before its value, which may hold any word. */
const INVALID = /^(?:[a-z]+ )*?invalid\b(?: ("(?:[^"\\]|\\.)*"))?/;

function ofControl({ ref, role, name, state }: Control): Signal[] {
  if (role === 'dialog' || role === 'alertdialog') return [{ kind: 'modal', ref, text: name }];
  const [invalid, why] = INVALID.exec(state) ?? [];
  return invalid ? [{ kind: 'invalid_field', ref, text: why ? JSON.parse(why) : name }] : [];
}

/** What most stands in the way comes first. */
export function signalsOf(
  { dialog, wall }: Observation,
  { error, status = 200 }: TabInfo,
  errors: string[],
  controls: Control[],
): Signal[] {
  const signals: Signal[] = [];
  if (dialog) signals.push({ kind: 'dialog', type: dialog.type, text: dialog.message });
  if (error) signals.push({ kind: 'load_failed', text: error });
  if (wall) signals.push({ kind: 'wall', wall: wall.kind, blocking: wall.blocking, text: WALLS[wall.kind] });
  if (status >= 400) signals.push({ kind: 'http_status', status, text: `The site answered with status ${status}.` });
  return [...signals, ...errors.map((text): Signal => ({ kind: 'error', text })), ...controls.flatMap(ofControl)];
}
