import type { TemplateName } from '../../../shared/extraction.ts';
import { labelledValues, OBJECT_TEMPLATES } from '../../../shared/reading/fields/templates.ts';
import type { Snapshot } from '../snapshot.ts';
import { type Held, hold } from './5-hold.ts';
import { Offers } from './offers.ts';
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
export const readGeneric = (snapshot: Snapshot): [string, Held][] =>
  [...labelledValues(new Offers(snapshot).candidates)].map(([name, option]) => [
    name,
    hold({ name, path: name, type: 'string' }, { option, confidence: option.score, by: 'page' }),
  ]);
