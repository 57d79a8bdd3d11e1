import { expect, test } from '../support/wary.ts';

test('a site that the profile has never seen needs no question', async ({ client, site, newHost }) => {
  expect(await client.open(site.page('<p>Open to all', newHost()))).toContain('Open to all');
});
