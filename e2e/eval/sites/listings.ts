import { aside, link, list, paragraphs, site, slug, table } from './page.ts';

export const jobs = site('jobs', 'Coastal Jobs', {
  menu: { Vacancies: '/', Employers: '/employers', 'Career advice': '/advice' },
});
export const JOBS = [
  'Harbour pilot',
  'Dental nurse',
  'Payroll clerk',
  'Forklift driver',
  'Pastry chef',
  'Primary teacher',
  'Marine electrician',
  'Hotel receptionist',
  'Data analyst',
  'Park ranger',
  'Bus mechanic',
  'Legal secretary',
  'Swimming coach',
  'Site surveyor',
  'Pharmacy assistant',
  'Sound technician',
  'Crane operator',
  'Youth worker',
].map((title) =>
  jobs.add(`/job/${slug(title)}`, title, paragraphs(`We are hiring: ${title}. Permanent, with 25 days of leave.`)),
);
jobs.add(
  '/',
  'Vacancies',
  ({ page }) => {
    const at = Number(page) || 1;
    const rows = JOBS.slice(at * 5 - 5, at * 5).map(
      (job) => `<h2>${link(job)}</h2><p>Full time · £${20 + job.title.length},500 a year</p>`,
    );
    const numbers = [1, 2, 3, 4].map((n) => (n === at ? `<b>${n}</b>` : `<a href="/?page=${n}">${n}</a>`));
    return `<p>${JOBS.length} vacancies</p>${list(rows)}<nav aria-label="Pages">${numbers.join(' ')} ${at < 4 ? `<a href="/?page=${at + 1}">Next</a>` : ''}</nav>`;
  },
  aside('Advice', ['<a href="/advice">How to write a covering letter</a>']),
);

export const hall = site('hall', 'Corn Exchange', {
  menu: { "What's on": '/', 'Hire the hall': '/hire', 'Support us': '/support' },
});
const event = (title: string) =>
  hall.add(`/events/${slug(title)}`, title, paragraphs('Doors open at 19:00. Tickets from £12.'));
export const EVENTS = [
  'An evening of sea shanties',
  'Winter craft fair',
  'The Tempest in one hour',
  'Brass band gala',
].map(event);
export const PAST_EVENT = event('Summer jazz weekend');
hall.add(
  '/',
  'Upcoming events',
  list(EVENTS.map((item, at) => `<h2>${link(item)}</h2><p>${at * 6 + 5} February · Main hall</p>`)),
  aside('From the archive', [link(PAST_EVENT)]),
);

export const cinema = site('cinema', 'Starlight Cinemas', {
  menu: { Films: '/films', Cinemas: '/', 'Gift cards': '/gifts' },
});
const PROGRAMMES = {
  Leeds: ['12:10, 15:25, 19:05', '13:40, 17:15, 20:50', '11:30, 16:35'],
  York: ['12:45, 18:20', '14:05, 18:55, 21:35', '10:50, 15:10'],
  Bristol: ['13:15, 19:45', '12:20, 16:00, 20:10', '11:05, 14:30'],
};
const FILMS = ['Paper Tigers', 'The Glass Orchard', 'Moon Mice'];
const cinemas = Object.entries(PROGRAMMES).map(([city, times]) =>
  cinema.add(
    `/${slug(city)}`,
    `Showtimes in ${city}`,
    paragraphs(`Today at Starlight ${city}. The box office opens at 10:00.`) +
      FILMS.map(
        (film, at) =>
          `<section><h2>${film}</h2><p>${96 + at * 11} min · ${['15', '12A', 'U'][at]}</p><p>${times[at]}</p></section>`,
      ).join(''),
  ),
);
cinema.add('/', 'Our cinemas', list(cinemas.map(link)));
const films = FILMS.map((film) =>
  cinema.add(
    `/films/${slug(film)}`,
    film,
    paragraphs(`${film} is showing now. Choose a cinema for its times.`) + list(cinemas.map(link)),
  ),
);
cinema.add('/films', 'Films', list(films.map(link)));

export const ferry = site('ferry', 'Lenn Ferries', {
  menu: { Timetable: '/timetable', Fares: '/fares', 'Service updates': '/updates' },
});
ferry.add(
  '/timetable',
  'Winter timetable',
  table(
    'Route|First boat|Last boat, weekdays|Last boat, Sundays',
    'Aldwick to Holm|06:15|22:40|19:25',
    'Aldwick to Skerry|06:50|21:10|18:35',
    'Aldwick to North Pier|05:45|23:20|20:55',
  ) + paragraphs('Boarding closes five minutes before departure.'),
);
