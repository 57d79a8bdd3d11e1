import { clip, tidy } from '../../../shared/text.ts';
import { contentName, fieldName, labelText } from '../observe/names.ts';
import { controlRole, isValueRole, LEAF_TAGS, listening } from '../observe/roles.ts';
import { lineage } from '../tree.ts';

const NAME_CHARS = 200;
/** An element with more inside it than this is a part of the page, and has no name to read. */
const NAMED_ELEMENTS = 60;
/** How far above the element that is hit a control with no role may be. */
const WEAK_LEVELS = 4;

const behavesLikeControl = (element: Element): boolean =>
  listening.has(element) || element.matches('a, [onclick], [tabindex="0"], [data-action], .btn');

/** The control that a press on an element works. */
export function controlOf(hit: Element): Element {
  const chain = lineage(hit);
  const owner = chain.find((each) => controlRole(each) || (each instanceof HTMLLabelElement && each.control));
  if (owner instanceof HTMLLabelElement) return owner.control ?? owner;
  const weak = chain.slice(0, WEAK_LEVELS).find((each) => each === owner || (behavesLikeControl(each) && nameOf(each)));
  // A button in a row that is itself an option or a link often has no role.
  if (weak && !owner?.matches('button, [role=button], [role=menuitem]')) return weak;
  return owner ?? chain.slice(0, WEAK_LEVELS).find(nameOf) ?? hit;
}

/** Both the label and the shown text where they differ, since either may say what the control does. */
export function nameOf(control: Element): string {
  if (LEAF_TAGS.has(control.localName) || isValueRole(controlRole(control) ?? ''))
    return clip(fieldName(control), NAME_CHARS);
  if (control.getElementsByTagName('*').length > NAMED_ELEMENTS) return '';
  const { name, extra } = contentName(control, tidy(labelText(control)));
  return clip(extra ? `${name} | ${extra}` : name, NAME_CHARS);
}
