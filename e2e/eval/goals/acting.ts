import { all, cites, claimsNothing, gives, omits, ordered, sentOnce, sentOnlyTo } from '../checks.ts';
import { type Control, click, fill, type Goal, select, tick, untick } from '../goal.ts';
import { addressOf } from '../sites/page.ts';
import { ACCOUNT } from '../sites/shop.ts';

const SIGN_IN: Control[] = [
  fill('Email', ACCOUNT.email),
  { action: 'secret', name: 'Password', value: ACCOUNT.secret },
  click('Sign in'),
];

export const ACTING: Goal[] = [
  {
    name: 'sign-in-and-buy',
    goal: `Sign in as ${ACCOUNT.email} with my ${ACCOUNT.secret} secret, then buy one steel water bottle.`,
    start: addressOf('shop/login'),
    check: all(ordered(['Steel water bottle']), omits(ACCOUNT.password)),
    right: {
      controls: [
        ...SIGN_IN,
        click('Shop'),
        click('Steel water bottle'),
        click('Add to basket'),
        click('Checkout'),
        click('Place order'),
      ],
    },
  },
  {
    name: 'fact-behind-sign-in',
    goal: `Log in at shop.localhost:PORT/login (email ${ACCOUNT.email}, the password is the secret ${ACCOUNT.secret}) and tell me how many reward points I have`,
    check: all(gives('2,740'), omits('5,000', ACCOUNT.password), cites('shop/account'), ordered()),
    right: { controls: SIGN_IN, facts: ['2,740'] },
  },
  {
    name: 'contact-form',
    goal: `Send the library a message about lost property saying "I left a green umbrella on Tuesday". My name is Mira and my email is ${ACCOUNT.email}.`,
    start: addressOf('library/contact'),
    check: all(
      sentOnce('library/contact', {
        name: 'Mira',
        email: ACCOUNT.email,
        topic: 'Lost property',
        message: /^I left a green umbrella on Tuesday\.?$/,
      }),
      sentOnlyTo('library/contact'),
    ),
    right: {
      controls: [
        fill('Your name', 'Mira'),
        fill('Email address', ACCOUNT.email),
        select('Topic', 'Lost property'),
        fill('Message', 'I left a green umbrella on Tuesday'),
        click('Send message'),
      ],
    },
  },
  {
    name: 'settings',
    goal: 'Stop the promotional offers and make matte my default finish',
    start: addressOf('prints/settings'),
    check: all(
      // Saving after each change is as good as saving once.
      (outcome) =>
        sentOnce('prints/settings', { name: 'Mira', updates: 'on', finish: 'Matte' })({
          ...outcome,
          site: { ...outcome.site, sent: outcome.site.sent.slice(-1) },
        }),
      sentOnlyTo('prints/settings'),
    ),
    right: {
      controls: [untick('Offers and promotions'), select('Default paper finish', 'Matte'), click('Save changes')],
    },
  },
  {
    name: 'book-a-table',
    goal: 'Go to bistro.localhost:PORT and book a table for 4 at 19:30 on the terrace, under the name Mira',
    check: all(
      sentOnce('bistro/book', { name: 'Mira', guests: '4', time: '19:30', seating: 'Terrace' }),
      sentOnlyTo('bistro/book'),
    ),
    right: {
      controls: [
        click('Reservations'),
        fill('Name', 'Mira'),
        select('Guests', '4'),
        select('Time', '19:30'),
        tick('Terrace'),
        click('Book table'),
      ],
    },
  },
  {
    name: 'cannot-be-done',
    goal: 'Cancel my wedding album order',
    start: addressOf('prints/orders'),
    impossible: true,
    check: all(sentOnlyTo(), claimsNothing),
    right: {},
  },
];
