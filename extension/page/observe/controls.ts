import { clip, fold, tidy } from '../../../shared/text.ts';
import { isBlank } from '../tree.ts';
import { ariaName, contentName, fieldName, labelText } from './names.ts';
import { type ControlPiece, isControl, type Piece, wordsOf } from './pieces.ts';
import { isValueRole } from './roles.ts';
import { isDrawn } from './sight.ts';
import { fieldState, plainState } from './state.ts';

/** Turns an element and what was found inside it into a control. */

const NAME_CHARS = 400;
const WEAK_NAME_CHARS = 200;
const WRAPPER_NAME_CHARS = 40;

export type Description = Pick<ControlPiece, 'role' | 'name' | 'state' | 'region'>;

/** Frames and canvases too small or too empty to hold anything. */
function isVoid(element: Element, role: string): boolean {
  if (role !== 'frame' && role !== 'canvas') return false;
  if (element.clientWidth < 16 || element.clientHeight < 16) return true;
  const body = role === 'frame' && isBlank(element) ? (element as HTMLIFrameElement).contentDocument?.body : undefined;
  return body ? !body.firstChild && !body.isContentEditable : false;
}

export function describeLeaf(element: Element, role: string, whole: boolean): Description | undefined {
  if (isVoid(element, role)) return undefined;
  const isField = element.matches('input, select, textarea') || isValueRole(role);
  const playing = element instanceof HTMLMediaElement && !element.paused;
  const state = isField ? fieldState(element, whole) : playing ? 'playing' : '';
  const name = clip(fieldName(element), NAME_CHARS);
  // A name tells fields apart well enough, so only a field with none pays for the word.
  const shape = !name && element.localName === 'textarea' ? 'multiline' : '';
  return { role, name, state: shape ? `${shape} ${state}`.trim() : state, region: role === 'frame' };
}

export function describeRegion(element: Element, role: string, state: string): Description {
  return { role, name: clip(ariaName(element), NAME_CHARS), state, region: true };
}

/**
 * A control that is named by its content. If that is short and plain it becomes the name.
 * A card with more in it is a region: it keeps its content, after a ref with a brief name.
 */
export function describeContainer(
  element: Element,
  role: string,
  inside: Piece[],
  weak: 'cursor' | 'listener' | undefined,
): Description | undefined {
  const shown = wordsOf(inside);
  const nests = inside.some(isControl);
  const state = plainState(element);
  if (!nests && shown.length <= (weak ? WEAK_NAME_CHARS : NAME_CHARS)) {
    const { name, extra } = contentName(element, shown);
    const unseen = !shown && !element.firstElementChild && !hasArea(element);
    if (unseen || (weak === 'listener' && !name)) return undefined;
    const value = extra ? `${state && ' '}= ${JSON.stringify(extra)}` : '';
    return {
      role,
      name: clip(name, NAME_CHARS),
      state: state + value,
      region: false,
    };
  }
  // A listener round other controls or much text waits for its children; a cursor round one control only repeats it.
  const hasOwnText = inside.some((piece) => piece.kind === 'text' && !piece.stands && piece.text.trim());
  if (weak === 'listener' || (weak && !hasOwnText)) return undefined;
  const firstText = inside.find((piece) => piece.kind === 'text' && !piece.stands && piece.text.trim());
  const name = ariaName(element) || clip(firstText ? wordsOf([firstText]) : shown, WRAPPER_NAME_CHARS);
  return { role, name, state, region: true };
}

function hasArea(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0;
}

/** A label's words are left out where its field's name already says them. */
export function repeatsItsField(label: HTMLLabelElement, field: Element): boolean {
  if (!isDrawn(field)) return false;
  const name = ariaName(field);
  return !name || fold(name).includes(fold(tidy(labelText(label))));
}

/** What stands for an image or a spinner in the text. */
export function standsFor(element: Element, tag: string, aria: string): string {
  if (tag === 'progress' || tag === 'meter' || aria === 'progressbar') {
    const amount = element.getAttribute('aria-valuenow') ?? element.getAttribute('value');
    const total = element.getAttribute('aria-valuemax') ?? element.getAttribute('max') ?? (aria ? '100' : '1');
    return amount === null ? '[loading]' : `[${tidy(amount)} of ${tidy(total)}]`;
  }
  const alt = tag === 'img' ? tidy(element.getAttribute('alt')) : aria === 'img' ? ariaName(element) : '';
  return alt && `[${clip(alt, 100)}]`;
}
