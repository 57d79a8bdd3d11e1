import {
  area,
  aside,
  box,
  dropdown,
  escaped,
  field,
  form,
  link,
  list,
  paragraphs,
  radios,
  site,
  slug,
  terms,
} from './page.ts';

export const library = site('library', 'Aldwick Library', {
  menu: { Branches: '/branches', 'Join the library': '/join', 'Contact us': '/contact' },
  header:
    '<form role="search" action="/find"><input type="search" name="q" aria-label="Search the catalogue"> <button>Search</button></form>',
});
const books = [
  ['The Salt Road', '914.27 SAL', '2019'],
  ['The Salt Road Cookbook', '641.59 COO', '2022'],
  ['Roads of the Romans', '388.10 ROM', '2008'],
  ['A Year of Tides', '551.46 TID', '2016'],
].map(([title, shelf, Published]) =>
  library.add(`/record/${slug(title)}`, title, () =>
    terms({ Format: 'Hardback', Published, 'Shelf mark': shelf, Copies: '2' }),
  ),
);
library.add(
  '/',
  'Welcome to your library',
  paragraphs('Borrow up to twelve books at a time, for three weeks.'),
  aside('New this month', [link(books[3])]),
);
library.add('/find', 'Catalogue search', ({ q = '' }) => {
  const words = q.toLowerCase().match(/\w{4,}/g) ?? [];
  const found = books.filter(({ title }) => words.some((word) => title.toLowerCase().includes(word))).reverse();
  return paragraphs(`${found.length} results for ${escaped(q)}`) + list(found.map(link));
});
library.add(
  '/contact',
  'Contact us',
  (_fields, _state, posted) =>
    posted
      ? paragraphs('Thank you. Your message has been sent.')
      : form(
          '/contact',
          field('Your name', 'name', 'required') +
            field('Email address', 'email', 'type="email" required') +
            field('Card number (optional)', 'card') +
            dropdown('Topic', 'topic', ['General', 'Lost property', 'Room hire', 'Fines']) +
            area('Message', 'message'),
          'Send message',
        ),
  `<aside><h2>Newsletter</h2>${form('/join', field('Email for the newsletter', 'email'), 'Subscribe')}</aside>`,
);

export const bistro = site('bistro', 'The Anchor Bistro', {
  menu: { Menu: '/menu', Reservations: '/book', 'Find us': '/map' },
});
bistro.add(
  '/',
  'Seafood on the quay',
  paragraphs('Lunch and dinner from Tuesday to Sunday.', 'Two courses for £24 before 18:30.'),
);
bistro.add('/book', 'Reserve a table', (fields, _state, posted) =>
  posted
    ? paragraphs(`Your table is booked: ${escaped(fields.guests)} guests at ${escaped(fields.time)}.`) +
      form('/cancelled', '', 'Cancel booking')
    : form(
        '/book',
        field('Name', 'name', 'required') +
          dropdown('Guests', 'guests', ['1', '2', '3', '4', '5', '6'], '2') +
          dropdown('Time', 'time', ['18:00', '18:30', '19:00', '19:30', '20:00']) +
          radios('Seating', 'seating', ['Dining room', 'Terrace', 'Bar']) +
          box('Send me offers', 'offers'),
        'Book table',
      ),
);
bistro.add('/cancelled', 'Booking cancelled', () => paragraphs('We hope to see you another time.'));
