import { FORM_LIMITS, type FrameForms, type Setting } from '../../../shared/forms/frame-forms.ts';
import type { FormField } from '../../../shared/forms/model.ts';
import { clip, tidy } from '../../../shared/text.ts';
import type { PageCore } from '../core.ts';
import { toDrafts } from '../observe/lines.ts';
import { ariaName } from '../observe/names.ts';
import { signatures } from '../observe/signatures.ts';
import { checkedState, fieldValue } from '../observe/state.ts';
import type { sign } from '../refs.ts';
import { captionsOf } from './captions.ts';
import { groupFields } from './grouping.ts';
import { buttonSpots, type FieldSpot, fieldSpots, textSpots } from './spots.ts';

const ATTRIBUTE_CHARS = 200;

/** A radio button's one option is itself. A picker's are known only if its list is in the page while it is shut. */
function optionsOf({ piece: { element, name }, control }: FieldSpot): FormField['options'] {
  if (control === 'radio') return [{ label: name, value: element.getAttribute('value') ?? '' }];
  if (element instanceof HTMLSelectElement)
    return [...element.options]
      .filter((option) => !option.matches(':disabled') && !option.hidden)
      .map((option) => ({ label: tidy(option.label), value: option.value }));
  if (control !== 'picker' || element instanceof HTMLInputElement) return undefined;
  const id = element.getAttribute('aria-controls') ?? element.getAttribute('aria-owns') ?? '';
  const list = (element.getRootNode() as Document | ShadowRoot).getElementById(id);
  const options = [...(list?.querySelectorAll('[role=option]:not([aria-disabled=true])') ?? [])];
  return options.length ? options.map((option) => ({ label: tidy(option.textContent), value: '' })) : undefined;
}

function isFilled({ piece: { element }, control }: FieldSpot): boolean {
  if (control === 'checkbox' || control === 'radio') return checkedState(element) === true;
  if (element instanceof HTMLSelectElement) return element.value !== '';
  return (control !== 'picker' || element instanceof HTMLInputElement) && fieldValue(element) !== '';
}

function toField(core: PageCore, spot: FieldSpot, setting: Setting | undefined): Omit<FormField, 'tab'> {
  const { element, role, name } = spot.piece;
  const attribute = (key: string): string | undefined =>
    clip(element.getAttribute(key)?.trim() ?? '', ATTRIBUTE_CHARS) || undefined;
  const { maxLength, required } = element as HTMLInputElement;
  // A web component often keeps these on itself, and leaves the input inside it bare.
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  const isOnly = host && (element.getRootNode() as ShadowRoot).querySelectorAll('input, select, textarea').length === 1;
  const inherited = (key: string): string | undefined =>
    attribute(key) ?? ((isOnly && clip(host.getAttribute(key) ?? '', ATTRIBUTE_CHARS)) || undefined);
  return {
    ref: core.refOf(element),
    role,
    name,
    control: spot.control as FormField['control'],
    origin,
    seal: core.sealOf(element),
    swapped: core.isSwapped(element) || undefined,
    type: element instanceof HTMLInputElement ? element.type : undefined,
    autocomplete: inherited('autocomplete'),
    htmlName: inherited('name'),
    id: attribute('id'),
    placeholder: attribute('placeholder') ?? attribute('aria-placeholder'),
    ...setting,
    maxLength: maxLength > 0 ? maxLength : undefined,
    pattern: element.getAttribute('pattern') || undefined,
    inputMode: attribute('inputmode'),
    required: required === true || attribute('aria-required') === 'true' || undefined,
    readOnly: (element as HTMLInputElement).readOnly || undefined,
    filled: isFilled(spot) || undefined,
    options: optionsOf(spot)?.slice(0, FORM_LIMITS.options),
  };
}

/** This frame's forms, with a place kept for each frame inside it. */
export function listForms(core: PageCore, signRef: typeof sign): FrameForms {
  const { pieces, modal } = core.walk();
  const spots = fieldSpots(pieces, FORM_LIMITS.fields);
  const settings = captionsOf(spots, textSpots(pieces, spots));
  const forms = groupFields(spots, buttonSpots(pieces, spots)).map(({ holder, fields }) => ({
    ref: core.refOf(holder),
    name: clip(ariaName(holder), ATTRIBUTE_CHARS) || (fields[0]?.section.split(' > ').at(-1) ?? ''),
    items: fields.map((spot) =>
      spot.control === 'frame'
        ? { slot: core.slotOf(spot.piece.element as HTMLIFrameElement), name: spot.piece.name, ...settings.get(spot) }
        : toField(core, spot, settings.get(spot)),
    ),
  }));
  // Signed as an observation would sign them, so that they heal after a re-render.
  const listed = new Set(spots.filter(({ control }) => control !== 'frame').map(({ piece }) => piece.element));
  for (const [element, signature] of signatures(toDrafts(pieces), (piece) => listed.has(piece.element)))
    signRef(core.refOf(element), signature);
  return { forms, modal, cut: spots.length >= FORM_LIMITS.fields };
}
