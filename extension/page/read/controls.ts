import type { MappedControl } from '../../../shared/page-model.ts';
import { absolute } from '../../../shared/reading/addresses.ts';
import type { ControlMap } from '../../../shared/reading/parts.ts';
import { clip } from '../../../shared/text.ts';
import type { PageCore } from '../core.ts';
import { isControl } from '../observe/pieces.ts';

/** A field that is the scope states its whole value, which the content already holds. */
const STATE_CHARS = 1_000;

export interface Controls {
  refs: Map<Element, number>;
  map: ControlMap;
}

/** The controls that an observation would show, with the same refs. */
export function findControls(core: PageCore, root: Element | undefined): Controls {
  const controls: Controls = { refs: new Map(), map: {} };
  for (const { element, role, name, state } of core.walk({ root, throughModal: true }).pieces.filter(isControl)) {
    const ref = core.refOf(element);
    const control: MappedControl = { role, name, tag: element instanceof HTMLFormElement ? 'form' : element.localName };
    if (control.tag === 'a') control.href = absolute(element.getAttribute('href'), element.baseURI);
    if (state) control.state = clip(state, STATE_CHARS);
    controls.refs.set(element, ref);
    controls.map[`@${ref}`] = control;
  }
  return controls;
}
