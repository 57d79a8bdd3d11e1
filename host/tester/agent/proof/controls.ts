/** Claims about one control or one named part of a page. */
import type { AssertRequest } from '../../../../shared/assert-request.ts';
import { HEADINGS } from '../../../../shared/reading/dom.ts';
import { seenAll, seenText, shownValue } from '../../../../shared/reading/snapshot.ts';
import { fold, tidy } from '../../../../shared/text.ts';
import type { Snapshot } from '../../../extract/snapshot.ts';
import { stemsOf } from '../../../language/words.ts';
import type { Claim } from '../language/claims.ts';
import { DIALOG, FIELD, whole } from '../language/wording.ts';
import { doubting, type Finding, type Scene } from './finding.ts';
import { CONTROLS, lineOf, namesOf } from './lines.ts';
import { DIALOGS, Place } from './places.ts';
import { cssOf, targetOf } from './targets.ts';
import type { TextClaim } from './texts.ts';

const TOGGLES = 'input[type=checkbox], input[type=radio], [role=checkbox], [role=switch], [role=radio]';
const INPUTS =
  'input:not([type=hidden], [type=submit], [type=button], [type=checkbox], [type=radio]), select, textarea';
const BUTTONS = 'button, [role=button], input[type=submit], input[type=button]';

/** The elements that a noun may mean, and the role that an assert calls them by. */
const KINDS: [noun: RegExp, css: string, role?: string][] = [
  [whole('buttons?'), BUTTONS, 'button'],
  [whole('links?'), 'a[href], [role=link]', 'link'],
  [whole('tabs?'), '[role=tab]', 'tab'],
  [whole('headings?'), HEADINGS, 'heading'],
  [whole('images?'), 'img', 'img'],
  [whole('checkbox(?:es)?'), TOGGLES, 'checkbox'],
  [whole('form'), 'form'],
  [whole(DIALOG), DIALOGS],
  [whole(FIELD), `${INPUTS}, ${TOGGLES}`],
];

export const kindOf = (noun: string): { css: string; role?: string } | undefined =>
  KINDS.filter(([pattern]) => pattern.test(noun)).map(([, css, role]) => ({ css, role }))[0];

export function nameOf(element: Element): string {
  const { ownerDocument, id } = element;
  const labelId = element.getAttribute('aria-labelledby');
  const isField = element.matches('input, select, textarea');
  const label =
    (labelId ? ownerDocument.getElementById(labelId) : null) ??
    (isField
      ? ([...ownerDocument.querySelectorAll('label')].find((each) => id && each.getAttribute('for') === id) ??
        element.closest('label'))
      : element);
  const [own, ...others] = [
    'aria-label',
    'alt',
    'placeholder',
    'title',
    ...(element.matches(BUTTONS) ? ['value'] : []),
  ].map((name) => element.getAttribute(name));
  return tidy(own || (label && seenText(label)) || others.find(Boolean));
}

/** Those that the words name best: by their own name before by their row, and with the fewest other words. */
function named(page: Snapshot, css: string, words: string): Element[] {
  const place = new Place(words);
  const all = seenAll(page.root, css);
  const exact = all.filter((each) => fold(nameOf(each)) === fold(words));
  if (exact.length || !place.names.length) return exact.length ? exact : all;
  const byName = all.filter((each) => place.isNamedIn(nameOf(each)));
  const least = Math.min(...byName.map((each) => stemsOf(nameOf(each)).length));
  if (byName.length) return byName.filter((each) => stemsOf(nameOf(each)).length === least);
  const around = (each: Element): string => (each.matches(TOGGLES) ? seenText(lineOf(each)) : '');
  return all.filter((each) => place.isNamedIn(`${nameOf(each)} ${namesOf(each)} ${around(each)}`));
}

const unsure = ({ length }: Element[], what: string): Finding =>
  doubting(length ? `${length} ${what}s on the page answer to it` : `no ${what} on the page answers to it`);

export function findElement(
  { role: noun, name, not }: Extract<Claim, { kind: 'element' }>,
  { page, earlier }: Scene,
): Finding {
  const { css, role } = kindOf(noun) ?? { css: CONTROLS };
  const elements = named(page, css, name);
  const known = elements[0] ?? earlier.flatMap((each) => named(each, css, name)).at(-1);
  const described = role ? `${role}${name ? ` ${JSON.stringify(known ? nameOf(known) : name)}` : ''}` : undefined;
  const own = known && (noun ? targetOf(known) : `text ${JSON.stringify(nameOf(known))}`);
  const targets = [described, own, name ? `text ${JSON.stringify(name)}` : `css=${css}`];
  return {
    found: elements.map(nameOf),
    asserts: targets.flatMap((target) => (target ? { kind: 'visible' as const, target, not } : [])),
  };
}

/** "The spinner" or "the cookie banner" may be called so only in the markup. */
export function findCalled({ text, not }: TextClaim, { page, earlier }: Scene): Finding | undefined {
  const stems = stemsOf(text);
  const called = ({ root }: Snapshot): Element[] =>
    seenAll(root, '[id], [class], [role], [aria-label], [data-testid]').filter(
      (each) => stems.length > 0 && stems.every((stem) => stemsOf(namesOf(each)).includes(stem)),
    );
  const elements = called(page).filter(
    (each) => not || seenText(each) || each.matches('img') || each.querySelector('img, svg, canvas'),
  );
  const known = elements[0] ?? earlier.flatMap((each) => called(each).slice(0, 1)).at(-1);
  return known && { found: elements.map(namesOf), asserts: [{ kind: 'visible', target: targetOf(known), not }] };
}

/** Nothing if the words name no field. */
export function findValue({ text, place, not }: TextClaim, { page, typed }: Scene): Finding | undefined {
  const isMeant = new Place(place).says(FIELD);
  const fields = isMeant || new Place(place).names.length ? named(page, INPUTS, place) : [];
  const [field] = fields;
  if (!field || fields.length > 1) return isMeant && fields.length ? unsure(fields, 'field') : undefined;
  const shown = shownValue(field) ?? '';
  const isSo = fold(shown) === fold(text);
  if (isSo && !not && typed.includes(shown))
    return doubting(
      'the field only holds what was typed into it. Reload the page first, or name a text that the page shows',
    );
  const assert: AssertRequest = { kind: 'value', target: targetOf(field), value: isSo ? shown : text, not };
  return { found: isSo ? [shown] : [], asserts: [assert], instead: shown };
}

export function findState({ state, place, not }: Extract<Claim, { kind: 'state' }>, { page }: Scene): Finding {
  const toggles = named(page, TOGGLES, place);
  // "Dark mode is enabled" is said of a switch.
  const isToggle =
    state === 'checked' || (toggles.length === 1 && !new Place(place).says('buttons?|links?|field|input'));
  const elements = isToggle ? toggles : named(page, `${CONTROLS}, ${BUTTONS}, ${INPUTS}`, place);
  const [element] = elements;
  if (!element || elements.length > 1) return unsure(elements, isToggle ? 'box' : 'control');
  const found = (isSo: boolean): string[] => (isSo ? [nameOf(element)] : []);
  if (isToggle) {
    const isOn = (shownValue(element) ?? element.getAttribute('aria-checked')) === 'true';
    const wantsOn = (state === 'checked') !== not;
    return {
      found: found(isOn === (state === 'checked')),
      asserts: [{ kind: 'value', target: targetOf(element), value: wantsOn }],
    };
  }
  const off = '[disabled], [aria-disabled=true]';
  const target = `css=${cssOf(element)}:${not ? 'not' : 'is'}(${off})`;
  return { found: found(element.matches(off)), asserts: [{ kind: 'visible', target }] };
}
