import { clip, fold, tidy } from '../../../shared/text.ts';
import { overlap } from '../geometry.ts';
import { css } from '../style.ts';
import { childrenOf, isElement, parentOf, shadowOf } from '../tree.ts';
import { iconName } from './icons.ts';
import { FAINTEST, layerOf } from './layers.ts';
import { isLegible } from './legible.ts';

const NOT_LABEL_TEXT = new Set(['input', 'select', 'textarea', 'script', 'style', 'template', 'datalist']);
const BUTTON_DEFAULTS: Record<string, string> = { submit: 'Submit', reset: 'Reset', image: 'Submit', button: '' };

const UNSEEN_LABEL_CHARS = 100;
const CAPTION_CHARS = 60;
const FIELDS = 'input, select, textarea, button';
const REMARK = '[role=alert], [aria-live], [class*=err i], [class*=invalid i], [class*=help i], [class*=hint i]';

function wordsIn(label: Element, legibleOnly: boolean): string {
  const parts = childrenOf(label).map((node) => {
    if (!isElement(node)) {
      const data = node.nodeType === Node.TEXT_NODE ? (node as Text).data : '';
      return legibleOnly && data.trim() && !isLegible(node as Text, layerOf(label)) ? ' ' : data;
    }
    const { style } = layerOf(node);
    const display = css(style, 'display');
    if (display === 'none' || NOT_LABEL_TEXT.has(node.localName) || node.getAttribute('aria-hidden') === 'true')
      return ' ';
    if (legibleOnly && Number(css(style, 'opacity')) <= FAINTEST) return ' ';
    const text = node.getAttribute('aria-label') ?? node.getAttribute('alt') ?? wordsIn(node, legibleOnly);
    return display === 'inline' || display === 'contents' ? text : ` ${text} `;
  });
  return parts.join('');
}

/** A label's words, without the field that it wraps. Those that nobody can see count only if it has no others. */
export function labelText(label: Element): string {
  const legible = wordsIn(label, true);
  return legible.trim() ? legible : clip(tidy(wordsIn(label, false)), UNSEEN_LABEL_CHARS);
}

/** The name that the page's author gave with ARIA. */
export function ariaName(element: Element): string {
  const ids = element.getAttribute('aria-labelledby')?.split(/\s+/);
  if (!ids) return tidy(element.getAttribute('aria-label'));
  const root = element.getRootNode() as Document | ShadowRoot;
  const labels = ids
    .flatMap((id) => root.getElementById(id) ?? [])
    .filter((label) => label !== element || ids.length === 1);
  return (labels.length && tidy(labels.map(labelText).join(' '))) || tidy(element.getAttribute('aria-label'));
}

/** Chrome answers `labels` by searching the whole tree, so one index serves until the script next yields. */
const labelIndexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

export function labelsOf(element: Element): HTMLLabelElement[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  if (!labelIndexes.size) queueMicrotask(() => labelIndexes.clear());
  if (!labelIndexes.has(root))
    labelIndexes.set(
      root,
      Map.groupBy(root.querySelectorAll('label'), (label) => label.control),
    );
  return labelIndexes.get(root)?.get(element) ?? [];
}

const holdsField = (element: Element): boolean =>
  element.matches(FIELDS) || (shadowOf(element) ?? element).querySelector(FIELDS) !== null;

function shownText(node: Node): string {
  if (isElement(node)) return node.checkVisibility() ? labelText(node) : '';
  return node.nodeType === Node.TEXT_NODE ? (node as Text).data : '';
}

/** The short text under a field, where the two have a box to themselves and it is no remark on the value. */
function captionBelow(field: Element): string {
  const caption = field.nextElementSibling;
  if (!caption || field.previousElementSibling || caption.nextElementSibling) return '';
  if (holdsField(caption) || caption.matches(REMARK)) return '';
  const text = tidy(shownText(caption));
  const below = caption.getBoundingClientRect().top >= field.getBoundingClientRect().bottom - 1;
  return below && text.length <= CAPTION_CHARS ? text : '';
}

/** The short text that stands just before an unlabelled field, or just after a checkbox, as a person would read it. */
function neighbourText(field: Element): string {
  // A floating label follows its field in the document, and lies over it.
  const next = field.nextElementSibling;
  const floats =
    next &&
    getComputedStyle(next).position === 'absolute' &&
    overlap(next.getBoundingClientRect(), field.getBoundingClientRect());
  const side = floats || field.matches('[type=checkbox], [type=radio]') ? 'nextSibling' : 'previousSibling';
  for (let from: Element | null = field, depth = 0; from && depth < 3; from = parentOf(from), depth++) {
    for (let node = from[side]; node; node = node[side]) {
      if (isElement(node) && holdsField(node)) return '';
      const text = tidy(shownText(node));
      if (text) return text.length <= CAPTION_CHARS ? text : '';
    }
  }
  return '';
}

const withoutColon = (label: string): string => label.replace(/\s*[:：]\s*$/, '');

/** The name of a control whose content is not its name. */
export function fieldName(element: Element): string {
  const given = ariaName(element) || withoutColon(tidy(labelsOf(element).map(labelText).join(' ')));
  if (given) return given;
  const attribute = (name: string): string => tidy(element.getAttribute(name));
  if (element instanceof HTMLInputElement && element.type in BUTTON_DEFAULTS) {
    return (
      attribute('alt') ||
      attribute('value') ||
      attribute('title') ||
      iconName(element) ||
      (BUTTON_DEFAULTS[element.type] ?? '')
    );
  }
  const hint =
    attribute('placeholder') || attribute('aria-placeholder') || attribute('data-placeholder') || attribute('title');
  if (hint || element.matches('iframe, frame, canvas, video, audio')) return hint;
  const host = (element.getRootNode() as ShadowRoot).host;
  const hostLabel = host && tidy(host.getAttribute('label') ?? host.getAttribute('aria-label'));
  return hostLabel || withoutColon(neighbourText(element)) || captionBelow(element) || attribute('name');
}

/** Text meant for screen readers, and the names of the images and icons inside a control that shows no words. */
function unseenName(element: Element): string {
  const inner = (shadowOf(element) ?? element).querySelector('[title], svg title');
  return (
    tidy(element.getAttribute('title')) ||
    tidy(labelText(element)) ||
    tidy(inner?.getAttribute('title') ?? inner?.textContent)
  );
}

/** The plain test comes first, as compiling the other costs a millisecond in each new page. */
const hasWords = (text: string): boolean => /[a-z\d]/i.test(text) || (text !== '' && /[\p{L}\p{N}]/u.test(text));

/** Names a control by the text that it shows. `extra` is shown text that its label does not already say. */
export function contentName(element: Element, shown: string): { name: string; extra?: string } {
  const label =
    ariaName(element) || (element.localName === 'a' ? '' : tidy(labelsOf(element).map(labelText).join(' ')));
  if (label) return { name: label, extra: hasWords(shown) && !fold(label).includes(fold(shown)) ? shown : undefined };
  if (hasWords(shown)) return { name: shown };
  // Icon fonts draw characters from the private use area, which mean nothing as text.
  const symbol = shown.replace(/\p{Co}/gu, '').trim();
  return {
    name:
      unseenName(element)
        .replace(/\p{Co}/gu, '')
        .trim() ||
      symbol ||
      iconName(element),
  };
}
