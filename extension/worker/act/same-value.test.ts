import { expect, test } from 'vitest';
import { sameValue } from './same-value.ts';

test.each([
  ['5550100', '(555) 010-0'],
  ['25122026', '25.12.2026'],
  ['5551234', '+1 555-1234'],
  ['ab12cd', 'AB1 2CD'],
  ['1299', '$1,299.00'],
  ['1299.5', '1.299,50 €'],
  ['a\nb', 'a\n\nb'],
])('%j may be held as %j', (wanted, held) => expect(sameValue(wanted, held)).toBe(true));

test.each([
  ['1.5', '15'],
  ['15', '0.15'],
  ['123456', '1234.56'],
  ['-5', '5'],
  ['007', '7'],
  ['otter', 'ott'],
  ['0', ''],
])('%j is not %j', (wanted, held) => expect(sameValue(wanted, held)).toBe(false));
