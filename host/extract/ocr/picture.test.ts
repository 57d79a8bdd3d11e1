import { expect, test } from 'vitest';
import { bandsOf } from './picture.ts';

/** One character a row: `x` has ink, `.` is blank. */
const pictureOf = (rows) => ({
  width: 2,
  height: rows.length,
  shades: Uint8Array.from([...rows].flatMap((row) => [255, row === 'x' ? 0 : 255])),
});

test('cuts between lines, and leaves out blank bands', () => {
  expect(bandsOf(pictureOf('xxx.xx.xxx................xx'), 8)).toEqual([
    { top: 0, bottom: 6 },
    { top: 6, bottom: 14 },
    { top: 22, bottom: 28 },
  ]);
});

test('cuts through ink when there is no gap', () => {
  expect(bandsOf(pictureOf('x'.repeat(10)), 8).map(({ bottom }) => bottom)).toEqual([8, 10]);
});
