/** What kind of control an element is, from strong evidence (its tag or role) and from weak (how it behaves). */

const words = (list: string): Set<string> => new Set(list.split(' '));

/** Controls whose content is their name. */
const CONTENT_ROLES = words(
  'link button tab option treeitem menuitem menuitemcheckbox menuitemradio checkbox radio switch',
);
/** Controls whose content is their value. */
const VALUE_ROLES = words('textbox searchbox combobox slider spinbutton');
const REGION_ROLES = words('form dialog alertdialog');
const NAMED_REGION_ROLES = words(
  'region navigation search main complementary group radiogroup listbox menu tree grid table list tabpanel toolbar application',
);

const INPUT_ROLES: Record<string, string> = {
  button: 'button',
  submit: 'button',
  reset: 'button',
  image: 'button',
  checkbox: 'checkbox',
  radio: 'radio',
  range: 'slider',
  number: 'spinbutton',
  search: 'searchbox',
  file: 'file',
  color: 'color',
  date: 'date',
  time: 'time',
  month: 'month',
  week: 'week',
  'datetime-local': 'datetime',
};

const REGION_TAGS = new Map(
  Object.entries({
    form: 'form',
    dialog: 'dialog',
    section: 'region',
    nav: 'navigation',
    search: 'search',
    main: 'main',
    aside: 'complementary',
    table: 'table',
    ul: 'list',
    ol: 'list',
  }),
);

/** Controls that the browser draws, so that their children are not page text. */
export const LEAF_TAGS = words('input select textarea iframe frame canvas video audio');

export const isValueRole = (role: string): boolean => VALUE_ROLES.has(role);

/** The elements that the debugger found to have a listener of their own for clicks or input. */
export const listening = new WeakSet<Element>();

export const ariaRole = (element: Element): string => element.getAttribute('role')?.trim().split(' ', 1)[0] ?? '';

export const isEditingHost = (element: Element): boolean =>
  (element as HTMLElement).isContentEditable &&
  element !== document.documentElement &&
  (element === document.body || !element.parentElement?.isContentEditable);

export function controlRole(
  element: Element,
  tag: string = element.localName,
  aria: string = ariaRole(element),
): string | undefined {
  if (CONTENT_ROLES.has(aria) || VALUE_ROLES.has(aria)) return aria;
  switch (tag) {
    case 'a':
      return element.hasAttribute('href') ? 'link' : undefined;
    case 'button':
    case 'summary':
      return 'button';
    case 'input':
      return INPUT_ROLES[(element as HTMLInputElement).type] ?? (element.hasAttribute('list') ? 'combobox' : 'textbox');
    case 'select':
      return (element as HTMLSelectElement).multiple ? 'listbox' : 'combobox';
    case 'textarea':
      return 'textbox';
    case 'iframe':
    case 'frame':
      return 'frame';
    case 'canvas':
    case 'video':
    case 'audio':
      return tag;
    default:
      return (tag === 'body' || element.hasAttribute('contenteditable')) && isEditingHost(element)
        ? 'textbox'
        : undefined;
  }
}

/** Forms, dialogs and named regions get refs, so that they can be a scope. */
export function regionRole(element: Element, tag: string, aria: string): string | undefined {
  const role = aria || REGION_TAGS.get(tag);
  if (role && REGION_ROLES.has(role)) return role;
  const mayBeRegion = role ? NAMED_REGION_ROLES.has(role) : tag === 'div';
  const named =
    mayBeRegion && (element.hasAttribute('aria-label') || (role && element.hasAttribute('aria-labelledby')));
  return named ? (role ?? 'group') : undefined;
}

/** A listener on a list of like things is there for each of them, so they inherit it. */
function delegates(element: Element): boolean {
  const first = element.firstElementChild;
  const second = first?.nextElementSibling;
  if (!first || !second || !/^(?:li|div|span)$/.test(first.localName) || first.localName !== second.localName)
    return false;
  const keyed = (child: Element): boolean => child.getAttributeNames().some((name) => name.startsWith('data-'));
  const alike =
    first.localName === 'li' || (keyed(first) && keyed(second) && first.classList[0] === second.classList[0]);
  if (alike) for (const child of element.children) listening.add(child);
  return alike;
}

export const isHandCursor = (cursor: string | undefined): boolean =>
  cursor === 'pointer' || cursor === 'grab' || cursor === 'move';

/**
 * Weak evidence of a control. A cursor shows a person that this very element answers; a listener may only be
 * waiting for its children's events, and a tab stop may be there just for the keyboard.
 */
export function weakEvidence(element: Element, startsPointer: boolean): 'cursor' | 'listener' | undefined {
  const cursor = startsPointer || element.getAttribute('draggable') === 'true';
  const listener =
    listening.has(element) || element.hasAttribute('onclick') || element.matches('[tabindex="0"], [data-action], .btn');
  if (!cursor && !listener) return undefined;
  // A custom field's label only passes its clicks on.
  const root = element.getRootNode() as Document;
  if (
    element.localName === 'label' &&
    element.id &&
    root.querySelector(`[aria-labelledby~="${CSS.escape(element.id)}"]`)
  )
    return undefined;
  return cursor ? 'cursor' : delegates(element) ? undefined : 'listener';
}
