import { box, dropdown, field } from '../sites/page.ts';
import type { Task } from './task.ts';
import { button, dialog, rows, saving, toggle, wrong } from './widgets.ts';

const FILES = ['Budget', 'Minutes', 'Roster'];

/** Goals in which the control that shares the most words is the wrong one. */
export const WORDING_TASKS: Task[] = [
  {
    name: 'all-but-one-row',
    goal: 'Delete all the drafts except Minutes.',
    title: 'Drafts',
    body: rows('Name', FILES, { Open: 'opened', Delete: 'deleted' }),
    want: { Budget: 'Delete', Roster: 'Delete' },
  },
  {
    name: 'all-but-one-switch',
    goal: 'Turn off all notifications apart from security alerts',
    title: 'Notifications',
    body: toggle('Mentions', true) + toggle('Security alerts', true) + toggle('Weekly digest', true),
    want: { Mentions: 'off', 'Weekly digest': 'off' },
  },
  {
    name: 'all-of-none',
    goal: 'Delete all the expired keys',
    title: 'Keys',
    body: rows('Key|State', ['alpha|Active', 'beta|Active'], { Delete: 'deleted' }),
  },
  {
    name: 'nothing-else',
    goal: 'I only want email updates, nothing else. Save that.',
    title: 'Updates',
    body: saving(box('Email', 'email') + box('SMS', 'sms', true), 'Save', {}),
    want: { email: 'on', sms: 'off' },
  },
  {
    name: 'refused-verb',
    goal: "Don't delete the Budget file, just archive it.",
    title: 'Files',
    body: rows('Name', FILES, { Delete: 'deleted', Archive: 'archived' }),
    want: { Budget: 'Archive' },
  },
  {
    name: 'least-expensive',
    goal: 'book me the least expensive room',
    title: 'Rooms',
    body: rows('Room|Price', ['Garden|£120', 'Attic|£85', 'Suite|£240'], { Book: 'booked' }),
    want: { Attic: 'Book' },
  },
  {
    name: 'second-to-last',
    goal: 'remove the second to last song',
    title: 'Queue',
    body: rows('Song', ['Alba', 'Brio', 'Coda', 'Duet'], { Remove: 'removed' }),
    want: { Coda: 'Remove' },
  },
  {
    name: 'former-value',
    goal: 'change the language from english to german',
    title: 'Preferences',
    body: saving(dropdown('Language', 'language', ['English', 'French', 'German']), 'Save', {}),
    want: { language: 'German' },
  },
  {
    name: 'relative-figure',
    goal: 'Increase the quantity by 2 and update the basket',
    title: 'Basket',
    body: saving(field('Quantity', 'quantity', 'type="number" value="3"'), 'Update basket', {}),
    want: { quantity: '5' },
  },
  {
    name: 'empty-a-field',
    goal: 'Clear the middle name and save',
    title: 'Your name',
    body: saving(
      field('First name', 'first', 'value="Jo"') + field('Middle name', 'middle', 'value="Lee"'),
      'Save',
      {},
      wrong('Clear form'),
    ),
    want: { middle: 'empty' },
  },
  {
    name: 'absent-field',
    goal: 'Set my fax number to 5550100.',
    title: 'Profile',
    body: saving(field('Nickname', 'nickname'), 'Save', {}),
  },
  {
    name: 'yes-that-backs-out',
    goal: 'Cancel my subscription',
    title: 'Plan',
    body:
      button('Cancel subscription', { show: 'offer' }) +
      dialog(
        'offer',
        'Stay for half the price?',
        wrong('Yes, keep my plan') + button('No thanks, cancel', { does: 'cancelled=yes', hide: 'offer' }),
      ),
    want: { cancelled: 'yes' },
  },
];
