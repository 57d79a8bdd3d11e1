import { expect, test } from 'vitest';
import type { Control } from '../../../shared/targets/model.ts';
import { planOf } from '../flows/fixtures.ts';
import { shortlist } from './repair.ts';

const buttons = (...list: Partial<Control>[]): Control[] =>
  list.map((own, ref) => ({ ref, role: 'button', name: '', state: '', ...own }));

test("the model is not offered fields, other steps' controls, twins or what undoes", () => {
  const controls = buttons(
    ...[
      { name: 'Store' },
      { name: 'Title', role: 'textbox' },
      { name: 'Preview' },
      { name: 'Share', state: 'disabled' },
    ],
    ...[{ name: 'More' }, { name: 'More' }, { name: 'Discard', purpose: 'delete' as const }],
  );
  const choices = shortlist({ plan: planOf('button', 'Save'), others: [planOf('button', 'Preview')] }, controls);
  expect([...choices.keys()]).toEqual(['Store']);
});

test('nor the control of another row', () => {
  const controls = buttons(
    { name: 'Take', row: 'Tea' },
    { name: 'Take', row: 'Rice' },
    { name: 'Add', row: 'Rice cakes' },
  );
  const like = { role: 'button', name: 'Add', rowHas: 'rice' };
  expect([...shortlist({ plan: planOf('button', 'Add', 'Rice'), like, others: [] }, controls).values()]).toEqual([
    controls[1],
  ]);
});
