import { type FieldSpot, inOneRow, type Spot } from './spots.ts';

export interface Group {
  holder: Element;
  fields: FieldSpot[];
}

const FORMS = 'form, [role=form]';
const APART =
  'dialog, [role$=dialog], search, [role=search], nav, header, footer, aside, [role=banner], [role=contentinfo]';

const ownerOf = ({ piece, lineage }: FieldSpot): Element | undefined =>
  (piece.element as HTMLInputElement).form ??
  lineage.find((element) => element.matches(FORMS)) ??
  lineage.find((element) => element.matches(APART));

const holderOf = (fields: FieldSpot[]): Element =>
  fields[0]?.lineage.slice(1).find((element) => fields.every((field) => field.lineage.includes(element))) ??
  document.documentElement;

/**
 * Fields with no `<form>` are one form, except where a part of the page ends with a button of its own.
 * A button beside a field, such as one that shows a password or looks up a postcode, ends nothing.
 */
function divide(fields: FieldSpot[], buttons: Spot[]): Group[] {
  const holder = holderOf(fields);
  const parts = Map.groupBy(fields, ({ lineage }) => lineage[lineage.indexOf(holder) - 1]);
  const buttonAfter = (part: Element | undefined, { at, box }: FieldSpot): Spot | undefined =>
    buttons.find((button) => button.at > at && part && button.lineage.includes(part) && !inOneRow(button.box, box));
  const runs: FieldSpot[][] = [[]];
  for (const [part, own] of parts) {
    runs.at(-1)?.push(...own);
    if (buttonAfter(part, own.at(-1) as FieldSpot)) runs.push([]);
  }
  const open = runs.at(-1)?.at(-1);
  const found = runs.filter((run) => run.length);
  // A button below all the parts sends them all.
  if (found.length < 2 || (open && buttonAfter(holder, open))) return [{ holder, fields }];
  return found.flatMap((run) => divide(run, buttons));
}

/** The frame's forms, in the order of their first fields. */
export function groupFields(fields: FieldSpot[], buttons: Spot[]): Group[] {
  return [...Map.groupBy(fields, ownerOf)]
    .flatMap(([holder, own]) => (holder ? [{ holder, fields: own }] : divide(own, buttons)))
    .sort((a, b) => (a.fields[0]?.at ?? 0) - (b.fields[0]?.at ?? 0));
}
