import { expect } from '@playwright/test';
import { act, extract, navigate, unwrap } from 'tabsight';
import { z } from 'zod';
import { TEAS } from '../shop.ts';
import { test } from './fixtures.ts';

for (const { name, price } of TEAS) {
  test(`the page of ${name} gives its price`, async ({ session, shop }) => {
    unwrap(await navigate(session, shop.url));
    expect(await act(session, `link "${name}"`, 'click')).toMatchObject({ outcome: 'navigated', title: name });
    expect(await extract(session, z.object({ price: z.number() }))).toMatchObject({ data: { price } });
  });
}
