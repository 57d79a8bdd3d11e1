import type { Field, Value } from '../../../shared/reading/fields/candidate.ts';

/** One value that is asked for. */
export interface Wanted extends Field {
  /** Where it stands in the result, such as `seller.name`. */
  path: string;
  /** Its own key, if `name` also has those of the objects around it. */
  key?: string;
  /** The least confidence at which it is given. */
  minConfidence?: number;
  /** Whether a value keeps to the rest of the caller's schema: its bounds, its pattern. */
  allows?: (value: Value) => boolean;
  /** It is an array of such values. */
  many?: true;
}

export const wantsAddress = ({ name, format }: Wanted): boolean =>
  format === 'uri' || /image|photo|picture|link|url|href|site/i.test(name);

/** The form of a result. `values` is an array of scalars, and `rows` one of objects. */
export type Shape =
  | { kind: 'value'; field: Wanted }
  | { kind: 'values'; field: Wanted; maxItems?: number }
  | { kind: 'rows'; path: string; about: string; row: Shape; maxItems?: number }
  | { kind: 'object'; properties: [key: string, shape: Shape][] };

export type Part = Exclude<Shape, { kind: 'object' }>;

export const pathOf = (part: Part): string => (part.kind === 'rows' ? part.path : part.field.path);

export const partsOf = (shape: Shape): Part[] =>
  shape.kind === 'object' ? shape.properties.flatMap(([, inner]) => partsOf(inner)) : [shape];

/** Data of the shape, with null for a part that has none. */
export const assemble = (shape: Shape, dataOf: (part: Part) => unknown): unknown =>
  shape.kind === 'object'
    ? Object.fromEntries(shape.properties.map(([key, inner]) => [key, assemble(inner, dataOf)]))
    : (dataOf(shape) ?? null);
