import { fail } from '../../../shared/failure.ts';
import type { PageCall } from '../../../shared/protocol/page-calls.ts';
import { overlap, pointIn } from '../geometry.ts';
import { labelsOf } from '../observe/names.ts';
import { resolve } from '../resolve.ts';
import { focusedElement, lineage } from '../tree.ts';

/** The frames of reCAPTCHA, hCaptcha, Turnstile, DataDome and Arkose. */
const VENDOR_FRAME =
  /^[^?#]*\/(?:recaptcha\/(?:api2|enterprise)\/(?:anchor|bframe)|hcaptcha[\w-]*\.html|cdn-cgi\/challenge-platform\/)|^https?:\/\/[^/]*\b(?:captcha-delivery|arkoselabs|funcaptcha)\.com\//;
/** A badge that scores visitors, and asks them nothing. */
const BADGE = /[?&#](?:size=invisible|frame=checkbox-invisible)/;
/** Widgets drawn in the page itself, or in a closed shadow root. An invisible one's class may sit on the form's button. */
const WIDGETS =
  'div.cf-turnstile, div#px-captcha, div.geetest_holder, div.geetest_box, div.frc-captcha, altcha-widget, awswaf-captcha';
/** Where a widget leaves its token once it has been passed. */
const TOKENS = ':is(input, textarea):is([name$="captcha-response"], [name="cf-turnstile-response"], [name=altcha])';
const FIELD_NAME = /captcha|(?:characters|letters|text|code) (?:you see|(?:shown )?(?:in|from) the (?:image|picture))/i;
const PLEDGE =
  /^\W*(?:i(?:['’]| a)m (?:not a (?:ro)?bot|(?:a )?human)|verify (?:that )?you(?:['’]| a)re (?:a )?human)\W*$/i;

const labelOf = (element: Element): string => element.ariaLabel ?? labelsOf(element)[0]?.textContent ?? '';

function isCaptcha(element: Element): boolean {
  if (element instanceof HTMLIFrameElement) return VENDOR_FRAME.test(element.src);
  if (!(element instanceof HTMLInputElement)) return element.matches(WIDGETS);
  if (element.type === 'checkbox') return PLEDGE.test(labelOf(element));
  if (!/^(?:text|number|tel)$/.test(element.type)) return false;
  // A site's settings for its own CAPTCHA are ordinary fields.
  const hints = [element.name, element.id, element.placeholder, labelOf(element)].join(' ');
  return FIELD_NAME.test(hints) && !/key|secret|score/i.test(hints);
}

function captchasIn(root: ParentNode): Element[] {
  return [...root.querySelectorAll(`iframe, input, ${WIDGETS}`)].flatMap((element) => {
    if (isCaptcha(element)) return element;
    // Turnstile's frame is in a closed shadow root beside its token.
    return (element.getAttribute('name') === 'cf-turnstile-response' && element.parentElement) || [];
  });
}

export const holdsToken = (root: ParentNode): boolean => Boolean(root.querySelector<HTMLInputElement>(TOKENS)?.value);

function asksSomething(element: Element): boolean {
  const { width, height, bottom, right } = element.getBoundingClientRect();
  const drawn = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  if (!drawn || Math.min(width, height) < 10 || bottom + scrollY < 0 || right + scrollX < 0) return false;
  if (element instanceof HTMLInputElement) return element.type === 'checkbox' ? !element.checked : !element.value;
  if (element instanceof HTMLIFrameElement && BADGE.test(element.src)) return false;
  return !lineage(element).slice(0, 4).some(holdsToken);
}

/** The CAPTCHAs that show and have not been passed. */
export const openCaptchas = (): Element[] => captchasIn(document).filter(asksSomething);

/** A click on a wrapper lands on whatever is in its middle. */
function hasInItsMiddle(wrapper: Element): boolean {
  const middle = { ...pointIn(wrapper.getBoundingClientRect()), width: 1, height: 1 };
  return captchasIn(wrapper).some((captcha) => overlap(captcha.getBoundingClientRect(), middle));
}

function reachesCaptcha(target: Element, byPoint: boolean): boolean {
  const isPart = (each: Element): boolean =>
    isCaptcha(each) ||
    (each instanceof HTMLLabelElement && each.control !== null && isCaptcha(each.control)) ||
    (each.matches('button, [role=button], [role=checkbox]') && PLEDGE.test(each.ariaLabel ?? each.textContent ?? ''));
  return lineage(target).some(isPart) || (!byPoint && hasInItsMiddle(target));
}

/** Every action makes one of these calls before its input. */
const BEFORE_INPUT: PageCall[] = ['aim', 'focus', 'focused', 'setValue', 'choose'];

export function refuseCaptcha(call: PageCall, argument: unknown): void {
  if (!BEFORE_INPUT.includes(call)) return;
  const { ref, at } = (argument ?? {}) as { ref?: number; at?: unknown };
  const target = ref === undefined ? focusedElement() : resolve(ref);
  const inside = window !== parent && VENDOR_FRAME.test(location.href);
  if (inside || (target && reachesCaptcha(target, call !== 'aim' || at !== undefined))) {
    const subject = ref === undefined ? 'The focus' : 'The target';
    fail('needs_help', `${subject} is in a CAPTCHA, which only the user may answer.`, 'Call browser_request_help.');
  }
}
