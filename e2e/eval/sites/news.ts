import { aside, type Item, link, list, paragraphs, site, slug } from './page.ts';

const SECTIONS = { Local: '/local', Business: '/business', Sport: '/sport', Culture: '/culture' };
export const news = site('news', 'Harbour Herald', { menu: { Latest: '/', ...SECTIONS, Subscribe: '/subscribe' } });

const story = (title: string): Item =>
  news.add(
    `/2026/${slug(title)}`,
    title,
    paragraphs(
      `${title}, it was confirmed this week.`,
      'Residents can comment until the end of the month, and a full report is due in spring.',
    ),
  );

/** Newest first. */
export const STORIES = [
  'Council approves new footbridge over the Lenn',
  'Night buses return to the eastern suburbs',
  'Fish market reopens after roof repairs',
  'Rovers sign goalkeeper on a two-year deal',
  'School meals to stay free through winter',
  'Storm leaves hundreds without power in Aldwick',
  'Old customs house to become a music venue',
  'Hospital opens a second scanning suite',
  'Ferry operator orders two electric boats',
  'Rare seals spotted off the north pier',
  'Bakery chain creates ninety jobs',
  'Cycle lane plan divides shop owners',
  'Rowing club wins its first national title',
  'Water bills set to rise in April',
  'Volunteers plant an orchard on former tip',
  'Film festival names its opening picture',
].map(story);
export const OLDER = ['The ten best beaches for a winter walk', 'Why the town clock runs four minutes slow'].map(story);
export const SPONSORED = news.add('/partners/boilers', 'Save on a new boiler this season', () =>
  paragraphs('Ask for a quote.'),
);

const sections = Object.entries(SECTIONS).map(([title, path], section) =>
  news.add(path, `${title} news`, list(STORIES.filter((_, at) => at % 4 === section).map(link))),
);
const cards = STORIES.map(
  (
    item,
    at,
  ) => `<article class="card">${link({ ...sections[at % 4], title: Object.keys(SECTIONS)[at % 4] })}<h2>${link(item)}</h2>
    <p>What it means for the town, and what happens next.</p><time>${at + 1} h ago</time></article>`,
);
news.pages.set('/more', {
  place: 'news/more',
  title: '',
  html: ({ from }) => cards.slice(Number(from), Number(from) + 4).join(''),
});
news.add(
  '/',
  'Latest news',
  `<div id="feed">${cards.slice(0, 2).join('')}<div class="card"><small>Sponsored</small><p>${link(SPONSORED)}</p></div>${cards.slice(2, 4).join('')}</div>
  <div id="end" style="height:1px"></div><script>let from = 4, busy;
  addEventListener('scroll', async () => {
    if (busy || from >= ${cards.length} || end.getBoundingClientRect().top > innerHeight + 100) return;
    busy = true;
    feed.insertAdjacentHTML('beforeend', await (await fetch('/more?from=' + from)).text());
    from += 4;
    busy = false;
  })</script>`,
  aside('Most read', OLDER.map(link)),
);
