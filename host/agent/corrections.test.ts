import { expect, test } from 'vitest';
import { amend, followUp } from './corrections.ts';

test.each([
  ['Friday instead of Monday', 'Choose Friday. Set the guests to 4. Book it.'],
  ['no, make it 6', 'Choose Monday. Set the guests to 6. Book it.'],
  ['Tick the terrace too', 'Tick the terrace too. Choose Monday. Set the guests to 4. Book it.'],
  ["don't book it", 'Choose Monday. Set the guests to 4.'],
])('the correction "%s" changes what is left', (said, goal) => {
  expect(amend(['Choose Monday', 'Set the guests to 4', 'Book it'], said)).toBe(goal);
});

test('"stop" ends the run', () => {
  expect(() => amend(['Book it'], 'Stop!')).toThrow(expect.objectContaining({ code: 'cancelled' }));
});

test('a follow-up asks an earlier question anew, and never repeats a deed', () => {
  expect(followUp('What is the price of the Tern 5 in Oslo?', 'and in Bergen?')).toBe(
    'What is the price of the Tern 5 in Bergen?',
  );
  expect(followUp('Send the invoice to Oslo', 'and Bergen?')).toBe('and Bergen?');
});
