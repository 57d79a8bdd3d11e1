import { isSeen, seenText } from '../../shared/reading/snapshot.ts';

/** A whole word of a class: `error`, `form-error`, `errorMessage`, `alert-danger`, `invalid-feedback`. */
const ERROR_CLASS = /(?:^|[\s_-])(?:errors?|errorlist|(?:alert|is)-danger|invalid-feedback)(?:$|[\s_-])/;
/** Sites give good news the role `alert` too. */
const CALM_CLASS = /(?:^|[\s_-])(?:success|info|no-errors?|error-boundary)(?:$|[\s_-])/;
const MOST_ERRORS = 20;
/** Anything longer is a part of the page, not a message. */
const LONGEST_ERROR = 500;

function saysError(element: Element): boolean {
  const classes = (element.getAttribute('class') ?? '').replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase();
  if (CALM_CLASS.test(classes) || !(element.getAttribute('role') === 'alert' || ERROR_CLASS.test(classes)))
    return false;
  // `has-error` goes on the wrapper of a field, and highlighted code has such classes too.
  return !element.querySelector('input, select, textarea') && !element.closest('pre, code, button, a');
}

/** The error messages that a person can see in a part of a snapshot. */
export function pageErrors(root: Element): string[] {
  const marked = [root, ...root.querySelectorAll('[role=alert], [class]')].filter(saysError).filter(isSeen);
  const found = new Set<string>();
  let outer: Element | undefined;
  for (const element of marked) {
    const text = outer?.contains(element) ? '' : seenText(element);
    if (!text || text.length > LONGEST_ERROR) continue;
    outer = element;
    found.add(text);
  }
  return [...found].slice(0, MOST_ERRORS);
}
