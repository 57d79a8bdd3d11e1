import type { Composer, ConsentCalls, ControlFacts, Press } from '../../../shared/protocol/consent-calls.ts';
import { aimedElement, insistOn } from '../act/landing.ts';
import { controlRole } from '../observe/roles.ts';
import { resolve } from '../resolve.ts';
import { elementAt, focusedElement, queryDeep } from '../tree.ts';
import { controlOf, nameOf } from './naming.ts';
import { contextOf, dialogOf, formOf, MULTILINE, partsAround, surroundingsOf, TEXT_INPUT } from './surroundings.ts';

type Key = Extract<Press, { key: string }>;
type Worked = { element: Element; composer?: Composer };

const BUTTON = 'button, [role=button], input:is([type=submit], [type=image], [type=button])';
const SUBMITTER = 'button:not([type=button], [type=reset]), input:is([type=submit], [type=image])';
/** Rails, Turbo and htmx make a link or a button send a request with these. */
const METHOD_ATTRIBUTES = ['data-method', 'data-turbo-method', 'formmethod'];
const LOW_PIXELS = 120;
/** A shortcut such as Control+Enter stands for a button that may be a long way off. */
const SHORTCUT_LEVELS = 15;
const BUTTONS = 30;

function methodOf(element: Element, form: HTMLFormElement | undefined): string | undefined {
  const method =
    METHOD_ATTRIBUTES.map((name) => element.getAttribute(name)).find(Boolean) ??
    ['delete', 'post'].find((verb) => element.hasAttribute(`hx-${verb}`)) ??
    form?.querySelector<HTMLInputElement>('input[name=_method]')?.value ??
    form?.getAttribute('method');
  return method?.toLowerCase();
}

function composerOf(field: Element, { commanded }: Key): Composer {
  const form = formOf(field);
  const buttonsIn = (part: Element): Element[] => queryDeep(BUTTON, part);
  const parts = partsAround(field, commanded ? SHORTCUT_LEVELS : undefined);
  // Fields further off have buttons of their own.
  const own = parts.filter((part) => commanded || queryDeep(`${TEXT_INPUT}, ${MULTILINE}`, part).length < 2);
  const scope = form ?? dialogOf(field) ?? own.at(-1);
  return {
    multiline: !(field instanceof HTMLInputElement),
    low: field.getBoundingClientRect().height < LOW_PIXELS,
    alone: !form || queryDeep(`${TEXT_INPUT}, ${MULTILINE}`, form).filter((each) => each.checkVisibility()).length < 2,
    sends: field.getAttribute('enterkeyhint') === 'send',
    commanded,
    buttons: (scope ? buttonsIn(scope) : []).slice(-BUTTONS).map(nameOf),
  };
}

function workedByKey(press: Key): Worked | undefined {
  const focus = focusedElement();
  if (!focus || (focus === document.body && !document.body.isContentEditable)) return undefined;
  const isInput = focus instanceof HTMLInputElement && !focus.matches(BUTTON);
  const isArea = focus instanceof HTMLTextAreaElement || (focus as HTMLElement).isContentEditable;
  if (press.key === ' ' && (isInput || isArea)) return undefined;
  // In a menu or a palette the focus stays put, and only points at the item.
  const item = (focus.getRootNode() as Document).getElementById(focus.getAttribute('aria-activedescendant') ?? '');
  if (item && focus.getAttribute('aria-expanded') !== 'false' && item.checkVisibility()) return { element: item };
  if (isArea && press.shifted && !press.commanded) return undefined;
  const form = isInput || focus instanceof HTMLSelectElement ? formOf(focus) : undefined;
  const submitter = form && queryDeep(SUBMITTER).find((button) => formOf(button) === form);
  if (submitter) return { element: submitter };
  return isInput || isArea ? { element: focus, composer: composerOf(focus, press) } : { element: controlOf(focus) };
}

function workedBy(press: Press): Worked | undefined {
  if ('key' in press) return workedByKey(press);
  const hit =
    'aimed' in press
      ? aimedElement()
      : 'ref' in press
        ? resolve(press.ref)
        : 'at' in press
          ? elementAt(press.at.x, press.at.y)
          : queryDeep(`[accesskey="${CSS.escape(press.accessKey)}" i]`)[0];
  return hit ? { element: controlOf(hit) } : undefined;
}

/** A countdown in a name does not make it another control. */
const wordsOf = (control: Element): string => nameOf(control).replace(/\d+/g, '');

export const control: ConsentCalls['control'] = ({ press, thorough }): ControlFacts | null => {
  const { element, composer } = workedBy(press) ?? {};
  if (!element) return null;
  if ('aimed' in press) {
    const words = wordsOf(element);
    insistOn((hit) => hit !== null && wordsOf(controlOf(hit)) === words);
  }
  const form = formOf(element);
  const submits = form !== undefined && (composer ? !composer.multiline : element.matches(SUBMITTER));
  const leads = element.localName === 'a' && !/^(?:#$|javascript:|$)/.test(element.getAttribute('href') ?? '');
  return {
    // A link's surroundings never decide anything, and a form can hold the whole page.
    ...(leads && !thorough ? {} : surroundingsOf(element)),
    url: location.href,
    role: element.localName === 'summary' ? 'summary' : (controlRole(element) ?? ''),
    name: nameOf(element),
    href: leads ? String((element as HTMLAnchorElement).href) : undefined,
    method: methodOf(element, submits ? form : undefined),
    submits,
    composer,
    context: thorough ? contextOf(element) : undefined,
  };
};
