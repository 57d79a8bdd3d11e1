import type { Target } from '../../../shared/protocol/demonstration-calls.ts';
import { cleanPlan } from '../../../shared/secret-traces.ts';
import { PLAN_VERSION, type SelectorPlan } from '../../../shared/targets/plan.ts';
import { controlRole, isHandCursor, weakEvidence } from '../observe/roles.ts';
import { withLabelIndex } from '../selectors/labels.ts';
import { plan } from '../selectors/plan.ts';
import { elementAt, focusedElement, holds, lineage, parentOf } from '../tree.ts';
import { lentCore } from './lent-core.ts';
import { knownTraces } from './secrets.ts';

const ids = new WeakMap<Element, string>();

function idOf(element: Element): string {
  const radio = element instanceof HTMLInputElement && element.type === 'radio' && element.name;
  if (radio) return `${idOf(element.form ?? document.documentElement)} ${radio}`;
  if (!ids.has(element)) ids.set(element, crypto.getRandomValues(new Uint32Array(2)).join('-'));
  return ids.get(element) as string;
}

/** Plans for the page as it is now. The worker adds the frames. */
export function targetOf(element: Element): Target {
  const { role, name, selectors } = withLabelIndex(() => plan(lentCore([element]), { ref: 0 }));
  const made: SelectorPlan = { version: PLAN_VERSION, role, name, frames: [], selectors };
  return { id: idOf(element), plan: cleanPlan(made, knownTraces()) };
}

/** Where an event began. Its own path stops at a closed shadow root. */
export function originOf(event: Event): Element | undefined {
  const [first] = event.composedPath();
  if (!(first instanceof Element)) return undefined;
  const inner = event instanceof MouseEvent ? elementAt(event.clientX, event.clientY) : focusedElement();
  return inner && holds(first, inner) && inner.getRootNode() !== first.getRootNode() ? inner : first;
}

export const isOutermost = (element: Element): boolean => element.matches('html, body');

const hasHand = (element: Element | null): boolean =>
  element !== null && isHandCursor(getComputedStyle(element).cursor);

/** The control that answers for a spot: a label's field, what has a role, or failing that what behaves as one. */
export function controlAt(spot: Element): Element | undefined {
  const chain = lineage(spot);
  for (const each of chain) {
    if (controlRole(each)) return each;
    if (each instanceof HTMLLabelElement && each.control) return each.control;
  }
  return chain.find((each) => !isOutermost(each) && weakEvidence(each, hasHand(each) && !hasHand(parentOf(each))));
}

/** A part of a drawing has no name of its own. */
export const wholeOf = (spot: Element): Element => spot.closest('svg') ?? spot;
