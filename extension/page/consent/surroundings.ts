import type { ControlFacts, Surroundings } from '../../../shared/protocol/consent-calls.ts';
import { clip, tidy } from '../../../shared/text.ts';
import { fieldName, labelText } from '../observe/names.ts';
import { isSecret } from '../observe/secrets.ts';
import { fieldValue } from '../observe/state.ts';
import { lineage, queryDeep } from '../tree.ts';

export const MULTILINE = 'textarea, [contenteditable]:not([contenteditable=false])';
export const TEXT_INPUT = 'input:is(:not([type]), [type=text], [type=email], [type=tel], [type=url], [type=number])';
const DIALOG = 'dialog, [role$=dialog], [aria-modal=true], .modal';
const SEARCH_FIELD = '[type=search], [role=searchbox], [name=q], [name=query], [name=search]';
const CARD_FIELD = /cc-(?:number|csc)|card.?(?:number|num|no\b)|cc.?num|\bcv[cv]/i;
const CARD_FRAME = /card number|payment input|secure card/i;
const TOTAL = /(?:total|amount|summe|gesamt|totaal|итого|合計|合计|합계)\D{0,30}\d[\d.,]*/gi;
/** Without a form, a control's surroundings end this far up, or before they hold this many elements. */
const LEVELS = 6;
const ELEMENTS = 300;
const TEXT_CHARS = 400;

export const formOf = (control: Element): HTMLFormElement | undefined =>
  (control as HTMLInputElement).form ?? lineage(control).find((each) => each instanceof HTMLFormElement);

export const dialogOf = (control: Element): Element | undefined =>
  lineage(control).find((each) => each.matches(DIALOG));

/** The small parts of the page that hold a control, innermost first. */
export const partsAround = (control: Element, levels = LEVELS): Element[] =>
  lineage(control)
    .slice(1, levels + 1)
    .filter((part) => part !== document.documentElement && part.getElementsByTagName('*').length <= ELEMENTS);

const scopeOf = (control: Element): Element =>
  formOf(control) ?? dialogOf(control) ?? partsAround(control).at(-1) ?? control;

function holdsCard(field: Element): boolean {
  const hints = ['autocomplete', 'name', 'id', 'title'].map((name) => field.getAttribute(name)).join(' ');
  if (field instanceof HTMLIFrameElement) return CARD_FRAME.test(hints);
  const value = field instanceof HTMLInputElement ? field.value : '';
  return value !== '' && (CARD_FIELD.test(hints) || (/^[\d -]{15,}$/.test(value) && isSecret(field)));
}

function purposeOf(control: Element, fields: Element[]): Surroundings['purpose'] {
  const form = formOf(control);
  const written = fields.filter((field) => field.matches(`${TEXT_INPUT}, ${MULTILINE}, ${SEARCH_FIELD}`));
  const searches =
    control.matches(SEARCH_FIELD) ||
    lineage(control).some((each) => each.matches('search, [role=search]')) ||
    (form && written.length === 1 && written[0]?.matches(SEARCH_FIELD));
  if (searches) return 'search';
  return form && written.length < 2 && fields.some((field) => field.matches('[type=password]')) ? 'sign-in' : undefined;
}

export function surroundingsOf(control: Element): Surroundings {
  const fields = queryDeep(`input, select, iframe, ${MULTILINE}`, scopeOf(control)).filter((field) =>
    field.checkVisibility(),
  );
  const written = fields.find((field) => field.matches(MULTILINE) && !isSecret(field) && fieldValue(field).trim());
  const dialog = dialogOf(control);
  return {
    purpose: purposeOf(control, fields),
    card: fields.some(holdsCard),
    draft: written && clip(tidy(fieldValue(written)), TEXT_CHARS),
    draftName: written && fieldName(written),
    chosen: fields.flatMap((field) => (field instanceof HTMLSelectElement && field.selectedOptions[0]?.label) || []),
    dialog: dialog && clip(tidy(labelText(dialog)), TEXT_CHARS),
  };
}

function digest(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16_777_619);
  return hash;
}

/** What the user is shown of a control's place, and what must still be so when it is pressed. */
export function contextOf(control: Element): ControlFacts['context'] {
  const wordsBeside = (part: Element): string =>
    queryDeep('button, [role=button]', part).reduce(
      (text, button) => text.replace(tidy(labelText(button)), ''),
      tidy(labelText(part)).replace(tidy(labelText(control)), ''),
    );
  const text = partsAround(control)
    .map((part) => tidy(wordsBeside(part)))
    .find(Boolean);
  // Hidden fields are left out, as pages renew their tokens on a timer.
  const values = queryDeep(`input:not([type=hidden]), select, ${MULTILINE}`, scopeOf(control)).map((field) =>
    isSecret(field) ? '' : `${fieldValue(field)} ${(field as HTMLInputElement).checked}`,
  );
  return {
    text: clip(text ?? '', TEXT_CHARS),
    // biome-ignore lint/performance/useDomNodeTextContent: only a total that shows counts
    totals: (document.body?.innerText.match(TOTAL) ?? []).slice(-3).map(tidy),
    values: digest([formOf(control)?.getAttribute('action'), ...values].join('\n')),
  };
}
