import { css } from '../style.ts';
import type { Around } from './flow.ts';
import { controlRole, isHandCursor, isValueRole, LEAF_TAGS, listening, regionRole, weakEvidence } from './roles.ts';
import { standIn } from './sight.ts';
import { scrollState } from './state.ts';

/** What an element is to a reader of the page. */
export type Kind =
  | { is: 'wrapper' | 'nothing' }
  /** A control whose children are not page text. */
  | { is: 'leaf'; role: string }
  /** A control that is named by what it holds. */
  | { is: 'container'; role: string; weak?: 'cursor' | 'listener' }
  | { is: 'label'; field: HTMLElement }
  /** Not a control, though it may be a region or stand for some words, as an image does. */
  | { is: 'content'; region?: string; scrolled: string };

/** What a walk already knows of an element. */
export interface Known {
  tag: string;
  /** Undefined if the element has no notable attribute. */
  aria?: string;
  /** Undefined for the root and the body, which are never controls of the weak kind or scrolling areas. */
  overflow?: string;
  /** It answers as a part of the control that it lies in. */
  inControl: boolean;
  /** An earlier walk entered it, and this one goes on inside. */
  resumed: boolean;
}

/** One question that stands for a dozen, since each costs about a microsecond on every element. */
export const NOTABLE =
  '[role], [inert], [contenteditable], [aria-label], [aria-labelledby], [onclick], [tabindex], [draggable], [data-action], .btn';
const PLAIN_TAGS = new Set(
  'div span p li ul ol td th tr tbody table b i em strong small sup sub cite code time abbr br h1 h2 h3 h4 h5 h6 dl dt dd section article header footer nav figure figcaption blockquote'.split(
    ' ',
  ),
);
const WRAPPER: Kind = { is: 'wrapper' };
const NOTHING: Kind = { is: 'nothing' };

const showsHand = ({ style }: Around): boolean => isHandCursor(style && css(style, 'cursor'));

/** Custom pickers keep a transparent field for forms to submit, which is not for people; nor is a transparent frame. */
const isDecoy = (field: Element, around: Around): boolean =>
  around.sight === 'faint' && field.matches('[aria-hidden=true], iframe');

const wrapsField = (element: Element, tag: string, role: string): boolean =>
  isValueRole(role) &&
  !LEAF_TAGS.has(tag) &&
  !(element as HTMLElement).isContentEditable &&
  element.querySelector('input:not([type=hidden], [aria-hidden=true]), textarea') !== null;

function withoutRole(element: Element, known: Known, around: Around, startsPointer: boolean): Kind {
  const { tag, aria = '', overflow, inControl } = known;
  if (tag === 'label' && element instanceof HTMLLabelElement && element.control)
    return { is: 'label', field: element.control };
  const scrolled = (overflow && scrollState(element, overflow)) || '';
  const region = regionRole(element, tag, aria) ?? (scrolled ? 'region' : undefined);
  const mayBeWeak = overflow !== undefined && !scrolled && (!region || region === 'group') && !inControl;
  const weak = mayBeWeak && !around.muted && weakEvidence(element, startsPointer);
  return weak ? { is: 'container', role: 'clickable', weak } : { is: 'content', region, scrolled };
}

/** Also sets `around.pointer`, which until then is the parent's. */
export function classify(element: Element, known: Known, around: Around): Kind {
  const { tag, aria, inControl } = known;
  const wasPointer = around.pointer;
  if (aria === undefined && known.overflow === 'visible' && PLAIN_TAGS.has(tag)) {
    around.pointer = inControl || showsHand(around);
    // Most elements are only wrappers, and are spared every question below.
    if (inControl || ((wasPointer || !around.pointer) && !listening.has(element))) return WRAPPER;
  }
  const seen = around.visible && around.sight !== 'shut' && !known.resumed;
  const role = controlRole(element, tag, aria ?? '');
  around.pointer = role !== undefined || showsHand(around);
  if (!role) return seen ? withoutRole(element, known, around, around.pointer && !wasPointer) : WRAPPER;
  if (wrapsField(element, tag, role)) return WRAPPER;
  if (LEAF_TAGS.has(tag) || isValueRole(role))
    return seen && !standIn(element) && !isDecoy(element, around) ? { is: 'leaf', role } : NOTHING;
  return seen ? { is: 'container', role } : WRAPPER;
}
