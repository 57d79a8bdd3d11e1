import { expect, test } from 'vitest';
import { exportedValue, REG_ARGUMENTS } from './registry.ts';

test('a path reaches reg.exe as one unquoted argument, and reg.exe never asks', () => {
  const path = 'C:\\Users\\Zoë & 100%\\host.json';
  expect(REG_ARGUMENTS.set('HKCU\\A', path)).toEqual(['add', 'HKCU\\A', '/ve', '/t', 'REG_SZ', '/d', path, '/f']);
  expect(REG_ARGUMENTS.remove('HKCU\\A')).toEqual(['delete', 'HKCU\\A', '/f']);
});

test('an export gives the default value in any alphabet', () => {
  const exported = (line) =>
    Buffer.from(`\uFEFFWindows Registry Editor Version 5.00\r\n\r\n[HKEY_CURRENT_USER\\A]\r\n${line}\r\n`, 'utf16le');
  expect(exportedValue(exported('@="C:\\\\Users\\\\美羅\\\\host.json"'))).toBe('C:\\Users\\美羅\\host.json');
  expect(exportedValue(exported('"other"="x"'))).toBeUndefined();
});
