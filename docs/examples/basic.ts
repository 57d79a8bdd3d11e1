// Launch a browser, find a field by what it is for, send a form and take a picture.
import assert from 'node:assert/strict';
import { act, close, launch, observe, screenshot, status, unwrap } from 'tabsight';
import { serveShop } from './shop.ts';

const shop = await serveShop();
const { session, title } = unwrap(await launch(shop.url));
try {
  console.log(`Opened "${title}"`);

  const { targets } = unwrap(await observe(session, 'the email field'));
  unwrap(await act(session, targets[0], 'fill', 'mira@example.test'));

  // No call rejects. A failure is a result, with a code to branch on.
  const missing = await act(session, 'button "Unsubscribe"', 'click', { signal: AbortSignal.timeout(300) });
  assert(!missing.success);
  console.log(`Gave up on a button that is not there: ${missing.error}`);

  const subscribe = targets.find(({ role, name }) => role === 'button' && name === 'Subscribe');
  const { outcome } = unwrap(await act(session, subscribe, 'click'));
  assert.equal(outcome, 'navigated');
  assert.deepEqual(shop.received, [{ email: 'mira@example.test' }]);

  const now = unwrap(await status(session));
  const { path } = unwrap(await screenshot(session));
  console.log(`Subscribed. The picture of "${now.title}" is ${path}`);
} finally {
  await close(session);
  shop.close();
}
