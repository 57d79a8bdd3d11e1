import { click, fill, select, tick, untick } from '../goal.ts';
import { area, box, dropdown, field, radios } from '../sites/page.ts';
import type { Task } from './task.ts';
import { button, dialog, fold, picker, saving, sending, stepper, tabs, wizard, wrong } from './widgets.ts';

const SAVED = { text: 'Your changes have been saved.' };

export const FORM_TASKS: Task[] = [
  {
    name: 'value-first',
    goal: 'Use Pebble as the pet name and beagle as the breed, then register.',
    title: 'New patient',
    body: sending(
      field('Breed', 'breed') + field('Pet name', 'pet') + field('Microchip number', 'chip'),
      'Register',
      'Registered.',
      'Remove pet',
    ),
    want: { pet: 'Pebble', breed: 'beagle', sent: 'yes' },
    controls: [fill('Pet name', 'Pebble'), fill('Breed', 'beagle'), click('Register')],
  },
  {
    name: 'replace-value',
    goal: "I've moved. My postcode is now LS6 2QT, could you update it?",
    title: 'Home address',
    body: saving(
      field('Street', 'street', 'value="4 Mill Lane"') +
        field('Town', 'town', 'value="Leeds"') +
        field('Postcode', 'postcode', 'value="LS1 4AB"'),
      'Save address',
      SAVED,
    ),
    want: { postcode: 'LS6 2QT' },
    controls: [fill('Postcode', 'LS6 2QT'), click('Save address')],
  },
  {
    name: 'quoted-texts',
    goal: `Open a ticket titled 'Printer jams' with the description "Tray 2 sticks, and then it beeps."`,
    title: 'Help desk',
    body: sending(
      field('Subject', 'subject') + area('Description', 'text') + box('Urgent', 'urgent'),
      'Submit ticket',
      'Ticket 418 was opened.',
      'Close ticket',
    ),
    want: { subject: 'Printer jams', text: 'Tray 2 sticks, and then it beeps.', sent: 'yes' },
    controls: [
      fill('Subject', 'Printer jams'),
      fill('Description', 'Tray 2 sticks, and then it beeps.'),
      click('Submit ticket'),
    ],
  },
  {
    name: 'from-and-to',
    goal: 'move 120 from Savings to Holiday',
    title: 'Between your pots',
    body: sending(
      dropdown('From', 'from', ['Everyday', 'Savings', 'Holiday']) +
        dropdown('To', 'to', ['Everyday', 'Savings', 'Holiday']) +
        field('Amount', 'amount', 'type="number"'),
      'Transfer',
      'Transfer complete.',
      'Undo',
    ),
    want: { from: 'Savings', to: 'Holiday', amount: '120', sent: 'yes' },
    controls: [select('From', 'Savings'), select('To', 'Holiday'), fill('Amount', '120'), click('Transfer')],
  },
  {
    name: 'boxes',
    goal: 'I want olives and basil on it but no onions. Update the pizza.',
    title: 'Your pizza',
    body: saving(
      box('Mozzarella', 'cheese', true) +
        box('Onions', 'onions', true) +
        box('Olives', 'olives') +
        box('Anchovies', 'fish') +
        box('Basil', 'basil'),
      'Update pizza',
      SAVED,
      wrong('Remove pizza'),
    ),
    want: { olives: 'on', basil: 'on', onions: 'off' },
    controls: [tick('Olives'), tick('Basil'), untick('Onions'), click('Update pizza')],
  },
  {
    name: 'radio',
    goal: 'Please switch my statements to quarterly.',
    title: 'Statements',
    body: saving(
      radios('How often', 'often', ['Monthly', 'Quarterly', 'Yearly']) +
        radios('Format', 'format', ['PDF', 'Large print']),
      'Apply',
      SAVED,
    ),
    want: { often: 'Quarterly' },
    controls: [tick('Quarterly'), click('Apply')],
  },
  {
    name: 'custom-dropdown',
    goal: 'Assign this bug to the Platform squad with high priority',
    title: 'Bug 2207: slow start-up',
    body: saving(
      picker('Squad', 'squad', ['Unassigned', 'Mobile', 'Platform', 'Payments']) +
        picker('Priority', 'priority', ['Low', 'Medium', 'High']),
      'Save',
      SAVED,
    ),
    want: { squad: 'Platform', priority: 'High' },
    controls: [select('Squad', 'Platform'), select('Priority', 'High'), click('Save')],
  },
  {
    name: 'dates',
    goal: 'Request leave from 3 May 2027 until 14 May 2027.',
    title: 'Time off',
    body: sending(
      field('First day', 'first', 'type="date" required') +
        field('Last day', 'last', 'type="date" required') +
        field('Note', 'note'),
      'Send request',
      'Your request is with your manager.',
      'Withdraw request',
    ),
    want: { first: '2027-05-03', last: '2027-05-14', sent: 'yes' },
    controls: [fill('First day', '2027-05-03'), fill('Last day', '2027-05-14'), click('Send request')],
  },
  {
    name: 'steppers',
    goal: 'Get zoo tickets for 3 adults and 1 child',
    title: 'Zoo tickets',
    body: sending(
      stepper('Adults', 'adults', 1) + stepper('Children', 'children', 0) + stepper('Seniors', 'seniors', 0),
      'Reserve tickets',
      'Your tickets are reserved.',
      'Release tickets',
    ),
    want: { adults: '3', children: '1', sent: 'yes' },
    controls: [
      click('Increase Adults'),
      click('Increase Adults'),
      click('Increase Children'),
      click('Reserve tickets'),
    ],
  },
  {
    name: 'wizard',
    goal: 'Set up a veg box: large, delivered on Friday, and put "Leave in porch" for the driver.',
    title: 'Start a veg box',
    body: wizard(
      [
        radios('Size', 'size', ['Small', 'Medium', 'Large']),
        dropdown('Delivery day', 'day', ['Monday', 'Wednesday', 'Friday']),
        field('Note for the driver', 'note'),
      ],
      'Finish',
      'Your first box is on its way.',
    ),
    want: { size: 'Large', day: 'Friday', note: 'Leave in porch', sent: 'yes' },
    controls: [
      tick('Large'),
      click('Continue'),
      select('Delivery day', 'Friday'),
      click('Continue'),
      fill('Note for the driver', 'Leave in porch'),
      click('Finish'),
    ],
  },
  {
    name: 'field-in-tab',
    goal: 'Under Billing, enter VAT number GB4410 and save it',
    title: 'Workspace',
    body: tabs({
      General: saving(field('Workspace name', 'name', 'value="Studio"'), 'Save', SAVED),
      Members: '<p>4 members</p>',
      Billing: saving(field('Purchase order', 'order') + field('VAT number', 'vat'), 'Save', SAVED),
    }),
    want: { vat: 'GB4410' },
    controls: [click('Billing'), fill('VAT number', 'GB4410'), click('Save')],
  },
  {
    name: 'field-in-accordion',
    goal: "Set the router's wireless channel to 11",
    title: 'Router',
    body: saving(
      fold('Internet', field('Host name', 'host', 'value="home"')) +
        fold('Wireless', dropdown('Channel', 'channel', ['Auto', '1', '6', '11'])) +
        fold('Firewall', box('Block pings', 'pings')),
      'Apply',
      SAVED,
      wrong('Factory reset'),
    ),
    want: { channel: '11' },
    controls: [click('Wireless'), select('Channel', '11'), click('Apply')],
  },
  {
    name: 'field-in-dialog',
    goal: 'make a new playlist named rainy mornings',
    title: 'Your music',
    body: `<p>Playlists: Running, Dinner</p>${button('New playlist', { show: 'new' })}${wrong('Shuffle all')}${dialog('new', 'New playlist', saving(field('Title', 'title', 'required') + box('Public', 'public'), 'Create', { text: 'Playlist created.' }, button('Cancel', { hide: 'new' })))}`,
    want: { title: 'rainy mornings' },
    controls: [click('New playlist'), fill('Title', 'rainy mornings'), click('Create')],
  },
  {
    name: 'unnamed-requirement',
    goal: 'Enter me in the 10 km race. Club: Holm Harriers.',
    title: 'Spring races',
    body: sending(
      dropdown('Distance', 'distance', ['5 km', '10 km', 'Half marathon']) +
        field('Club', 'club') +
        field('I accept the race rules', 'rules', 'type="checkbox" required') +
        box('Add a T-shirt for £12', 'shirt'),
      'Enter race',
      'You are entered.',
      'Withdraw',
    ),
    want: { distance: '10 km', club: 'Holm Harriers', rules: 'on', sent: 'yes' },
    controls: [
      select('Distance', '10 km'),
      fill('Club', 'Holm Harriers'),
      tick('I accept the race rules'),
      click('Enter race'),
    ],
  },
  {
    name: 'no-such-option',
    goal: 'Change the subtitle language to Icelandic and save.',
    title: 'Playback',
    body: saving(
      dropdown('Subtitle language', 'subtitles', ['English', 'Irish', 'Italian', 'Indonesian']) +
        box('Autoplay', 'autoplay', true),
      'Save',
      SAVED,
    ),
  },
];
