import { expect, test } from 'vitest';
import { addressesIn } from './address-list.ts';

test.each([
  ['url,name\nhttp://a.test/,Chairs\n"http://b.test/1,2",Beds', false],
  ['Name;Link\n"Chairs; oak";http://a.test/\nBeds;http://b.test/1,2', false],
  ['Chairs,http://a.test/\nBeds,"http://b.test/1,2"', true],
  ['# mine\nhttp://a.test/  # first\n\nhttp://b.test/1,2', false],
])('the addresses of %j are read', (text, isCsv) => {
  expect(addressesIn(text, isCsv)).toEqual(['http://a.test/', 'http://b.test/1,2']);
});
