import type { Pulse } from '../../shared/protocol/page-calls.ts';
import { browserRequests, startHearingRequests, stopHearingRequests } from './requests.ts';
import { isElement } from './tree.ts';

/** Learns between actions what a page does by itself, so that a clock or a spinner is never taken for an effect. */

interface Rhythm {
  last: number;
  gap: number;
  text: string;
  textVaries: boolean;
}

/** Changes closer together than this are one burst. */
const BURST_MS = 40;
const RECORDS_PER_BATCH = 300;
/** A longer text is a part of the page that updates, not a clock. */
const TICKER_CHARS = 300;
/** Attributes and classes that libraries set for the pointer and the focus alone. */
const POINTER_STATE = /hover|focus|ripple|pressed|highlight|touched|visited|^tabindex$|^aria-describedby$/i;

const rhythms = new WeakMap<Element, Rhythm>();
let watched = new WeakSet<Node>();
let watching = new AbortController();
let observer: MutationObserver | undefined;
let actingSince: number | undefined;
let [changes, marked, lastChange, lastMotion] = [0, 0, 0, 0];

function ticks(element: Element): Rhythm | undefined {
  const rhythm = rhythms.get(element);
  if (!rhythm?.gap) return undefined;
  return (actingSince ?? performance.now()) - rhythm.last < rhythm.gap * 2.5 + 300 ? rhythm : undefined;
}

export const isTickingText = (element: Element): boolean => ticks(element)?.textVaries ?? false;

function learn(element: Element, type: MutationRecordType, now: number): void {
  const before = rhythms.get(element);
  if (before && now - before.last < BURST_MS) return;
  const small = type !== 'attributes' && !element.children[10];
  const text = small ? (element.textContent ?? '') : (before?.text ?? '');
  const textVaries = before !== undefined && text.length < TICKER_CHARS && (text !== before.text || before.textVaries);
  rhythms.set(element, {
    last: now,
    gap: before ? now - before.last : 0,
    text: text.slice(0, TICKER_CHARS),
    textVaries,
  });
}

function onlyPointerState(
  { type, attributeName, oldValue, addedNodes, removedNodes }: MutationRecord,
  element: Element,
): boolean {
  if (element.closest('head')) return true;
  if (type === 'childList')
    return [...addedNodes, ...removedNodes].every((node) => isElement(node) && /ripple/i.test(node.classList.value));
  if (!attributeName) return false;
  if (POINTER_STATE.test(attributeName) || element.getAttribute(attributeName) === oldValue) return true;
  if (attributeName !== 'class') return false;
  const [was, is] = [oldValue?.split(/\s+/) ?? [], [...element.classList]];
  return [...was, ...is].every(
    (name) => !name || (was.includes(name) && is.includes(name)) || POINTER_STATE.test(name),
  );
}

function heard(records: MutationRecord[]): void {
  const now = performance.now();
  lastMotion = now;
  for (const record of records.slice(0, RECORDS_PER_BATCH)) {
    const node = record.target;
    const element = isElement(node) ? node : (node.parentElement ?? (node as ShadowRoot).host);
    if (!element) continue;
    const rhythm = ticks(element);
    // A ticker is not studied during an action, but it must not seem to have stopped.
    if (rhythm && actingSince !== undefined) rhythm.last = now;
    if (!rhythm) {
      changes++;
      lastChange = now;
      if (actingSince !== undefined && !onlyPointerState(record, element)) marked++;
    }
    if (actingSince === undefined) learn(element, record.type, now);
  }
}

function scrolled(): void {
  lastMotion = performance.now();
  if (actingSince !== undefined) lastChange = lastMotion;
}

/** Mutation observers and scroll events stop at shadow roots, so each root is watched as a walk meets it. */
export function watch(root: Document | ShadowRoot): void {
  if (watched.has(root)) return;
  watched.add(root);
  observer ??= new MutationObserver(heard);
  observer.observe(root, {
    subtree: true,
    childList: true,
    characterData: true,
    attributes: true,
    attributeOldValue: true,
  });
  root.addEventListener('scroll', scrolled, { capture: true, passive: true, signal: watching.signal });
}

export function stopWatching(): void {
  observer?.disconnect();
  watching.abort();
  [watched, watching] = [new WeakSet(), new AbortController()];
}

/** Animations that will end; a spinner's never does. */
export const finiteAnimations = (): Animation[] =>
  document.getAnimations().filter((animation) => {
    const timing = animation.effect?.getComputedTiming();
    return animation.playState === 'running' && typeof timing?.endTime === 'number' && timing.endTime < 2_000;
  });

/** Colours and shadows change nothing that an observation shows. */
const COSMETIC = /color|shadow|outline|background|border|fill|stroke|filter|decoration/;

function matters(animation: Animation): boolean {
  if (animation instanceof CSSTransition && COSMETIC.test(animation.transitionProperty)) return false;
  const target = (animation.effect as KeyframeEffect | null)?.target;
  if (!target || ticks(target) || /ripple/i.test(target.classList.value)) return false;
  return animation.startTime === null || Number(animation.startTime) >= (actingSince ?? 0) - BURST_MS;
}

export const movedWithin = (ms: number): boolean => lastMotion > 0 && performance.now() - lastMotion < ms;

/** How often the markup has changed since the action began, other than for the pointer or the focus. */
export const markedChanges = (): number => marked;

export function begin(): null {
  actingSince = performance.now();
  [changes, marked] = [0, 0];
  startHearingRequests();
  return null;
}

export function end(): null {
  actingSince = undefined;
  stopHearingRequests();
  return null;
}

export const pulse = (): Pulse => ({
  requests: browserRequests(),
  changes,
  marked,
  quietMs: lastChange ? performance.now() - lastChange : Number.MAX_SAFE_INTEGER,
  animating: finiteAnimations().some(matters),
});
