import { upTo } from '../../../../shared/collections.ts';
import { isSteadyName, selectorOf } from '../../../../shared/reading/selector.ts';
import { FRAME_TAG, seenAll } from '../../../../shared/reading/snapshot.ts';
import { attributeCss } from '../../../../shared/targets/plan.ts';
import { ancestry } from './lines.ts';

const MEANINGFUL =
  /^(?:main|section|aside|header|footer|form|dialog|table|tbody|tfoot|tr|t[dh]|[uod]l|li|dd|article|p|h[1-6]|output)$/;

/** Ways to name an element that outlast a change of its classes and wrappers. */
function steadyNames(element: Element): string[] {
  const { localName, id, parentElement } = element;
  const attributes = ['data-testid', 'role', 'aria-label', 'name'].flatMap((name) => {
    const value = element.getAttribute(name);
    return value ? attributeCss(name, value) : [];
  });
  const place =
    [...(parentElement?.children ?? [])].filter((each) => each.localName === localName).indexOf(element) + 1;
  const tags = MEANINGFUL.test(localName) ? [localName, `${localName}:nth-of-type(${place})`] : [];
  return [...(id && isSteadyName(id) ? [`#${id}`] : []), ...attributes, ...tags];
}

/** A selector for just these: an element, or with `rows` a kind of child of it. */
export function cssOf(element: Element, rows?: string): string {
  const { body } = element.ownerDocument;
  const above = upTo(ancestry(element), ({ localName }) => localName === FRAME_TAG)
    .slice(1)
    .flatMap(steadyNames);
  const wanted = rows ? seenAll(element, rows).filter((each) => each.parentElement === element) : [element];
  const owns = steadyNames(element).map((own) => (rows ? `${own} > ${rows}` : own));
  const selects = (css: string): boolean => {
    const matches = seenAll(body, css);
    return matches.length === wanted.length && matches.every((each) => wanted.includes(each));
  };
  const found = ['', ...above].flatMap((anchor) => owns.map((own) => `${anchor} ${own}`.trim())).find(selects);
  return found ?? (rows ? `${selectorOf(element)} > ${rows}` : selectorOf(element));
}

export const targetOf = (element: Element): string => `css=${cssOf(element)}`;
