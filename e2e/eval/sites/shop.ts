import { box, dropdown, field, form, link, list, type Page, paragraphs, site, slug, table, terms } from './page.ts';

export const ACCOUNT = { email: 'mira@example.test', password: 'made-up-heron-73', secret: 'shop_password' };

export const shop = site('shop', 'Trailhead Outfitters', {
  menu: { Shop: '/', Basket: '/basket', 'My account': '/account', 'Sign in': '/login' },
});

const signIn = (next: string): string =>
  form(
    '/login',
    `${field('Email', 'email', 'type="email" autocomplete="username"')}${field('Password', 'password', 'type="password"')}<input type="hidden" name="next" value="${next}">`,
    'Sign in',
  );
const goTo = (path: string): string => `<script>location.replace('${path}')</script>`;
const forMembers = (path: string, title: string, body: Page['html']): unknown =>
  shop.add(path, title, (fields, state, posted) =>
    state.signedIn ? body(fields, state, posted) : paragraphs('Sign in to go on.') + signIn(path),
  );

shop.add('/login', 'Sign in', ({ email, password, next }, state, posted) => {
  if (!posted) return state.signedIn ? paragraphs(`You are signed in as ${ACCOUNT.email}.`) : signIn('/account');
  if (email !== ACCOUNT.email || password !== ACCOUNT.password)
    return `<p role="alert">Wrong email or password.</p>${signIn('/account')}`;
  state.signedIn = true;
  return goTo(next === '/checkout' ? next : '/account');
});
forMembers(
  '/account',
  'My account',
  () =>
    `${paragraphs(`Signed in as ${ACCOUNT.email}.`)}${terms({ 'Reward points': '2,740', 'Next reward at': '5,000', 'Member since': '2021' })}<a href="/">Continue shopping</a>`,
);

const products = Object.entries({
  'Steel water bottle': '£18',
  'Steel camping mug': '£9',
  'Merino socks': '£14',
  'Head torch': '£27',
}).map(([name, price]) => ({
  price,
  ...shop.add(
    `/p/${slug(name)}`,
    name,
    paragraphs(price, 'In stock. Free returns for a month.') +
      form('/basket', `<input type="hidden" name="add" value="${name}">`, 'Add to basket'),
  ),
}));
shop.add(
  '/',
  'Camping and hiking gear',
  paragraphs('Earn 100 reward points with every order.') + list(products.map((item) => `${link(item)} ${item.price}`)),
);
shop.add('/basket', 'Your basket', ({ add, empty }, state, posted) => {
  if (posted) state.cart = empty ? [] : [...state.cart, add];
  if (!state.cart.length) return paragraphs('Your basket is empty.');
  return `${list(state.cart)}<p><a href="/checkout">Checkout</a></p>${form('/basket', '<input type="hidden" name="empty" value="1">', 'Empty basket')}`;
});
forMembers('/checkout', 'Checkout', (_fields, state, posted) => {
  if (!state.cart.length) return paragraphs('Your basket is empty.');
  if (!posted)
    return (
      list(state.cart) +
      form('/checkout', paragraphs('We will charge your saved card and deliver to your home address.'), 'Place order')
    );
  state.orders.push(state.cart.splice(0));
  return paragraphs('Thank you. Your order TH-5521 is confirmed.');
});

export const prints = site('prints', 'Photo Prints', {
  menu: { Orders: '/orders', Settings: '/settings', Help: '/help' },
});
const cancel = (order: string): string =>
  form('/orders', `<input type="hidden" name="cancel" value="${order}">`, 'Cancel order');
prints.add('/orders', 'Your orders', (_fields, { sent }) => {
  const open = (order: string, item: string): string =>
    `${order}|${item}|${sent.some(({ fields }) => fields.cancel === order) ? 'Cancelled|' : `Being printed|${cancel(order)}`}`;
  return (
    table(
      'Order|Item|Status|',
      open('7731', 'Wall calendar'),
      '7702|Wedding album|Delivered|',
      open('7745', 'Canvas print'),
    ) + paragraphs('An order cannot be cancelled once it has been sent.')
  );
});
prints.add('/settings', 'Settings', (fields, _state, posted) => {
  const now = posted ? fields : { name: 'Mira', offers: 'on', updates: 'on', finish: 'Gloss' };
  const controls =
    field('Display name', 'name', 'value="Mira"') +
    box('Order updates by email', 'updates', 'updates' in now) +
    box('Offers and promotions', 'offers', 'offers' in now) +
    box('Text message alerts', 'texts', 'texts' in now) +
    dropdown('Default paper finish', 'finish', ['Gloss', 'Matte', 'Lustre'], now.finish);
  return `${posted ? '<p role="status">Settings saved.</p>' : ''}${form('/settings', controls, 'Save changes')}<hr>${form('/closed', '', 'Close my account')}`;
});
prints.add('/closed', 'Account closed', () => paragraphs('Your account has been closed.'));
