import { shadowOf } from '../tree.ts';

/** `icon-trash`, `fa-trash`, `lucide-trash`, `TrashIcon`, `trash-btn`: the word that says what an icon is. */
const ICON_CLASS =
  /(?:^|[_-])(?:icons?|ico|fa|bi|mdi|ph|ri|ti|pi|bx|glyphicon|lucide|feather|octicon|codicon|ion|svg)[_-]+([a-z][\w-]*)$|^([a-z][\w-]*?)[_-]*(?:icon|btn|button)$/i;
/** Words in those places that give a size or a style instead. */
const STYLE_WORD =
  /^(?:solid|regular|light|thin|brands?|outlined?|filled|fw|xs|sm|md|lg|xl|small|medium|large|only|left-side|wrap(?:per)?|container|inner|root|button|btn|icons?|svg|mui\w*|primary|secondary|default|inline|white|black|dark|size.*|\d.*)$/i;
/** Bare class names that say what a control does. */
const VERB =
  /(?:^|[_-])(close|delete|remove|trash|edit|search|menu|next|prev(?:ious)?|back|play|pause|share|like|star|reply|forward|send|add|settings|download|upload|copy|refresh|expand|collapse|cart|help|info)(?:$|[_-])/i;
/** A slider made with no role has only this to tell of it. */
const HANDLE_CLASS = /(?:slider|range)[_-]*(?:handle|thumb|knob)/i;

const spaced = (word: string): string =>
  word
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[\W_]+/g, ' ')
    .trim()
    .toLowerCase();

function fromToken(token: string): string {
  const [, after, before] = ICON_CLASS.exec(token) ?? [];
  const word = after ?? before ?? '';
  return STYLE_WORD.test(word) ? '' : spaced(word);
}

/** `/img/icon-trash.3f2a91.svg` and `sprite.svg#trash` both give "trash". */
function fromAddress(address: string | null | undefined): string {
  if (!address || address.startsWith('data:')) return '';
  const word =
    /#([\w-]+)$/.exec(address)?.[1] ?? /([\w-]+)[^/]*\.(?:svg|png|gif|webp|jpe?g|ico)\b/i.exec(address)?.[1] ?? '';
  const name = word.length > 30 || /\d{4}/.test(word) ? '' : fromToken(word) || spaced(word);
  // The pointer's arrival must not rename an icon, or it would pass for the click's effect.
  return name.replace(/ (?:hover(?:ed)?|over)$/, '');
}

function hintOf(element: Element): string {
  const named =
    element.getAttribute('data-icon') ??
    element.getAttribute('icon') ??
    (element.localName.includes('icon') ? element.getAttribute('name') : null);
  const tokens = [...element.classList, element.getAttribute('data-testid') ?? '', element.getAttribute('id') ?? ''];
  const address =
    element.localName === 'use'
      ? (element.getAttribute('href') ?? element.getAttribute('xlink:href'))
      : element.getAttribute('src');
  return spaced(named ?? '') || tokens.map(fromToken).findLast(Boolean) || fromAddress(address);
}

/** In "Press the ⚙ icon" the icon is a word. One before or after a text only adorns it. */
export function iconInSentence(element: Element): string {
  const [before, after] = [element.previousSibling?.nodeValue ?? '', element.nextSibling?.nodeValue ?? ''];
  const name = /[a-z]\s+$/i.test(before.slice(-20)) && /^\s+[a-z]/.test(after) && hintOf(element);
  return name ? `[${name}]` : '';
}

/** A name for a control that has no words at all, from the way its icon was put there. */
export function iconName(control: Element): string {
  const inner = [...(shadowOf(control) ?? control).querySelectorAll(':not(path, g, circle, rect, line)')].slice(0, 6);
  const parts = [...inner, control];
  const picture = (): string => {
    const { backgroundImage, content } = getComputedStyle(control);
    return fromAddress(/url\("(.*?)"\)/.exec(backgroundImage + content)?.[1]);
  };
  const handle = (): string => (HANDLE_CLASS.test(control.classList.value) ? 'slider handle' : '');
  const verb = (): string | undefined =>
    parts.flatMap((part) => [...part.classList, part.id].flatMap((token) => VERB.exec(token)?.[1] ?? []))[0];
  return parts.map(hintOf).find(Boolean) || verb()?.toLowerCase() || picture() || handle();
}
