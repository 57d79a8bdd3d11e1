import { FORM_LIMITS, type HeldFrame } from '../../../shared/forms/frame-forms.ts';
import type { Form, FormField, FormList } from '../../../shared/forms/model.ts';
import { tryWithin } from '../../../shared/waiting.ts';
import { childFrames, FRAME_PATIENCE_MS } from '../frames.ts';
import { headerOf } from '../tabs/list.ts';
import { callFinder } from '../targets/finder.ts';
import { type Page, throwIfCutShort } from '../work.ts';

const LISTING_PATIENCE_MS = 5 * FRAME_PATIENCE_MS;

/** A hosted field's label is in the page that holds its frame. */
function inSetting(forms: Form[], frame: HeldFrame): Form[] {
  const isAlone = forms.length === 1 && forms[0]?.fields.length === 1;
  const join = (separator: string, ...texts: (string | undefined)[]): string | undefined =>
    texts.filter(Boolean).join(separator) || undefined;
  const place = (field: FormField): FormField => ({
    ...field,
    ...(isAlone && {
      label: field.label ?? frame.label,
      hint: join(' ', field.hint, frame.hint, frame.name),
      group: field.group ?? frame.group,
    }),
    section: join(' > ', frame.section, isAlone ? undefined : frame.label, field.section),
    lang: field.lang ?? frame.lang,
  });
  return forms.map((form) => ({ ...form, fields: form.fields.map(place) }));
}

async function formsOfFrame(page: Page, frameId: number, notes: Set<string>): Promise<Form[]> {
  const tab = page.tab.number;
  const own = await callFinder(page, frameId, 'forms', null);
  if (own.modal) notes.add('a modal shuts off the rest');
  if (own.cut) notes.add(`only the first ${FORM_LIMITS.fields} fields of a frame are listed`);
  const slots = own.forms.flatMap(({ items }) => items.flatMap((item) => ('slot' in item ? [item.slot] : [])));
  const ids = await childFrames(page, frameId, slots);
  const formsIn = async (frame: HeldFrame): Promise<Form[]> => {
    const child = ids.get(frame.slot.key);
    const inner = child ? await tryWithin(LISTING_PATIENCE_MS, formsOfFrame(page, child, notes)) : undefined;
    if (!inner) notes.add('a frame could not be read');
    return inSetting(inner ?? [], frame);
  };

  const forms: Form[] = [];
  for (const { ref, name, items } of own.forms) {
    const parts: Form[][] = [];
    // One at a time, since calls that overlap leave wide gaps in the numbers of refs.
    for (const item of items)
      parts.push('slot' in item ? await formsIn(item) : [{ ref, tab, name, fields: [{ ...item, tab }] }]);
    const [first, second] = parts.filter((part) => part.length);
    if (!first) continue;
    // A frame that is a page of several forms, and no part of one, keeps them apart.
    if (!second && first.length > 1) forms.push(...first);
    else
      forms.push({
        ref,
        tab,
        name: name || (first[0]?.name ?? ''),
        fields: parts.flat().flatMap((form) => form.fields),
      });
  }
  return forms;
}

export async function listForms(page: Page): Promise<FormList> {
  const notes = new Set<string>();
  const forms = await formsOfFrame(page, 0, notes);
  throwIfCutShort(page);
  return { ...(await headerOf(page.tab)), forms, notes: [...notes] };
}
