import { ROOT_LIST, type TemplateName } from '../../../shared/extraction.ts';
import { labelledValues, OBJECT_TEMPLATES } from '../../../shared/reading/fields/templates.ts';
import type { ListTemplate } from '../lists/types.ts';
import { hold } from './5-hold.ts';
import type { Call, Reading } from './call.ts';
import { Offers } from './offers.ts';
import { readList } from './read-lists.ts';
import { evidenceOf } from './rows.ts';
import type { Shape } from './shape.ts';

type ObjectTemplate = keyof typeof OBJECT_TEMPLATES;

export const isObjectTemplate = (name: TemplateName): name is ObjectTemplate => name in OBJECT_TEMPLATES;

export const shapeOfTemplate = (name: ObjectTemplate): Shape => ({
  kind: 'object',
  properties: OBJECT_TEMPLATES[name].map((field) => [
    field.name,
    { kind: 'value', field: { ...field, path: field.name } },
  ]),
});

/** The page's own labelled values, by their labels. */
export function readGeneric({ snapshot }: Call): Reading {
  const values = [...labelledValues(new Offers(snapshot).candidates)].map(([name, option]) => ({
    name,
    ...hold({ name, path: name, type: 'string' }, { option, confidence: option.score, by: 'page' }),
  }));
  return {
    data: Object.fromEntries(values.map(({ name, value }) => [name, value])),
    fields: Object.fromEntries(values.map(({ name, evidence }) => [name, evidence])),
    notes: values.length ? [] : ['the page has no labelled values; try another template, or a schema'],
  };
}

export async function readListTemplate(shape: ListTemplate, call: Call): Promise<Reading> {
  const list = await readList(call, { shape, maxPages: call.request.maxPages });
  return { data: list.rows, fields: { [ROOT_LIST]: evidenceOf(list) }, complete: list.complete, notes: list.notes };
}
