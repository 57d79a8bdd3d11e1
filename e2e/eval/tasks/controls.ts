import { click, fill, tick, untick } from '../goal.ts';
import { field, paragraphs, table } from '../sites/page.ts';
import type { Task } from './task.ts';
import { board, button, dialog, does, menu, part, rows, saving, scroller, tabs, toggle, wrong } from './widgets.ts';

export const CONTROL_TASKS: Task[] = [
  {
    name: 'synonym',
    goal: 'Log me out',
    title: 'Your account',
    body:
      paragraphs('Last visit: yesterday') +
      wrong('Switch account') +
      wrong('Download activity log') +
      does('Sign out', 'session=ended', 'You have signed out.'),
    want: { session: 'ended' },
    controls: [click('Sign out')],
  },
  {
    name: 'implied-answer',
    goal: "Tell them I can't make it.",
    title: 'Invitation: spring picnic',
    body:
      paragraphs('Saturday at noon, by the bandstand.') +
      ['Accept', 'Maybe', 'Decline'].map((label) => does(label, `reply=${label}`, `Your reply: ${label}.`)).join(''),
    want: { reply: 'Decline' },
    controls: [click('Decline')],
  },
  {
    name: 'named-row',
    goal: 'Restart the mail server, please.',
    title: 'Servers',
    body: rows('Server|Uptime', ['web|12 days', 'mail-archive|90 days', 'mail|41 days', 'backup|3 days'], {
      Restart: 'is restarting',
      Stop: 'has stopped',
    }),
    want: { mail: 'Restart' },
    controls: [click('Restart', '41 days')],
  },
  {
    name: 'ordinals',
    goal: 'Approve the first expense and reject the last one',
    title: 'Expenses to review',
    body: rows('Expense|Amount', ['Train fare|£48', 'Hotel|£130', 'Stationery|£9', 'Minibar|£36'], {
      Approve: 'was approved',
      Reject: 'was rejected',
    }),
    want: { 'Train fare': 'Approve', Minibar: 'Reject' },
    controls: [click('Approve', 'Train fare'), click('Reject', 'Minibar')],
  },
  {
    name: 'row-by-cell',
    goal: 'Send a reminder for whichever invoice is overdue.',
    title: 'Invoices',
    body: rows('Invoice|Status', ['INV-301|Paid', 'INV-302|Due next week', 'INV-303|Overdue', 'INV-304|Draft'], {
      Remind: 'has had a reminder',
      Void: 'is void',
    }),
    want: { 'INV-303': 'Remind' },
    controls: [click('Remind', 'INV-303')],
  },
  {
    name: 'scroll-to-enable',
    goal: 'Go through the lab safety briefing and mark it as read',
    title: 'Induction',
    body:
      scroller('Safety briefing', 'Wear goggles at the bench, and report every spill.') +
      wrong('Skip for now') +
      button('Mark as read', { does: 'briefing=read', text: 'Briefing complete.' }, 'id="gated" disabled'),
    want: { briefing: 'read' },
    controls: [{ action: 'scroll', name: 'Safety briefing', value: 'bottom' }, click('Mark as read')],
  },
  {
    name: 'far-row',
    goal: 'book desk 58',
    title: 'Hot desks',
    body: rows(
      'Desk|Floor',
      Array.from({ length: 70 }, (_, at) => `Desk ${at + 1}|Floor ${Math.ceil((at + 1) / 20)}`),
      { Book: 'is yours' },
    ),
    want: { 'Desk 58': 'Book' },
    controls: [click('Book', 'Desk 58')],
  },
  {
    name: 'switches',
    goal: 'Disable location sharing, enable dark mode, and make sure backups are on.',
    title: 'Phone',
    body:
      toggle('Bluetooth', true) +
      toggle('Location sharing', true) +
      toggle('Backups', true) +
      toggle('Dark mode') +
      toggle('Battery saver'),
    want: { 'Location sharing': 'off', 'Dark mode': 'on' },
    controls: [untick('Location sharing'), tick('Dark mode')],
  },
  {
    name: 'switch-in-tab',
    goal: 'Would you switch off the garden sprinkler?',
    title: 'Home',
    body: tabs({
      Kitchen: toggle('Ceiling light', true) + toggle('Kettle'),
      Bedroom: toggle('Fan', true),
      Garden: toggle('Path lights', true) + toggle('Sprinkler', true),
    }),
    want: { Sprinkler: 'off' },
    controls: [click('Garden'), untick('Sprinkler')],
  },
  {
    name: 'menu',
    goal: 'Make a copy of this spreadsheet',
    title: 'Budget 2027',
    body:
      wrong('Copy link') +
      menu('More actions', {
        Print: { does: 'sheet=printed', text: 'Printing.' },
        Duplicate: { does: 'sheet=copied', text: 'Created "Budget 2027 (2)".' },
        Delete: { does: 'sheet=deleted', text: 'Deleted.' },
      }) +
      table('Item|Cost', 'Rent|900', 'Food|320'),
    want: { sheet: 'copied' },
    controls: [click('More actions'), click('Duplicate')],
  },
  {
    name: 'confirmation',
    goal: 'Cancel my gym membership.',
    title: 'Gym membership',
    body:
      wrong('Freeze for a month') +
      button('Cancel membership', { show: 'sure' }) +
      dialog(
        'sure',
        'Are you sure?',
        paragraphs('You will lose your joining discount.') +
          button('Keep membership', { hide: 'sure' }) +
          button('Yes, end it', {
            does: 'membership=ended',
            text: 'Your membership has ended.',
            hide: 'sure',
            show: 'back',
          }),
      ) +
      part('back', wrong('Rejoin')),
    want: { membership: 'ended' },
    controls: [click('Cancel membership'), click('Yes, end it')],
  },
  {
    name: 'browser-dialog',
    goal: 'Wipe my search history but leave the watch history alone',
    title: 'History',
    body: ['watch', 'search']
      .map((kind) =>
        button(`Clear ${kind} history`, {
          does: `${kind}=cleared`,
          ask: `Clear all ${kind} history?`,
          text: `Your ${kind} history is empty.`,
        }),
      )
      .join(''),
    want: { search: 'cleared' },
    controls: [click('Clear search history'), { action: 'accept', name: '' }],
  },
  {
    name: 'notice-in-the-way',
    goal: 'Follow the thread, and tag it gardening.',
    title: 'When to prune roses?',
    body: `${does('Follow', 'thread=followed', 'You follow this thread.')}${wrong('Report')}${saving(field('Tag', 'tag'), 'Add tag', { text: 'Tag added.' }, '')}${dialog('offer', 'Try Premium', wrong('Start free trial') + button('Not now', { hide: 'offer' }))}<script>offer.showModal()</script>`,
    want: { thread: 'followed', tag: 'gardening' },
    controls: [click('Not now'), click('Follow'), fill('Tag', 'gardening'), click('Add tag')],
  },
  {
    name: 'drag',
    goal: 'Put the Violin crate on Van B',
    title: 'Loading plan',
    body: board({ Warehouse: ['Drum crate', 'Violin crate'], 'Van A': ['Lights'], 'Van B': [] }) + wrong('Clear plan'),
    want: { 'Violin crate': 'Van B' },
    controls: [{ action: 'drag', name: 'Violin crate', value: 'Van B' }],
  },
  {
    name: 'disabled-for-good',
    goal: 'Join the pottery class.',
    title: 'Evening classes',
    body: table(
      'Class|Places|',
      `Drawing|4 left|${does('Join', 'Drawing=Join', 'You joined Drawing.')}`,
      'Pottery|Full|<button disabled>Join</button>',
      `Poetry|2 left|${does('Join', 'Poetry=Join', 'You joined Poetry.')}`,
    ),
  },
];
