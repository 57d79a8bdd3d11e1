import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, connect } from 'node:net';
import { createServer } from 'node:tls';
import { ENGINE_NAMES } from '../../shared/search/engine.ts';
import { flowShop } from '../support/flow-shop.ts';
import { type Site, startSite } from '../support/site.ts';

const page = (title: string, body: string) =>
  `<!doctype html><html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main>`;
const each = (count: number, item: (number: number) => string) =>
  Array.from({ length: count }, (_, index) => item(index + 1)).join('');

/** The app that the docs test on localhost:3000. */
export const APP = page(
  'Todos',
  `<form onsubmit="event.preventDefault(); list.append(Object.assign(document.createElement('li'), { textContent: todo.value }));
     reset(); left.textContent = list.children.length + ' item left'"><input id="todo" aria-label="New todo"><button>Add</button></form>
   <ul id="list"></ul><p id="left"></p><button onclick="note.textContent = 'Saved'">Save</button><p id="note"></p>`,
);

const story = (number: number) =>
  `<article><h2><a href="/2030/01/harbour-story-${number}">Harbour story number ${number} is told</a></h2>
   <p>What happened at the quay on day ${number}, and who saw it happen.</p></article>`;

const FRONT_PAGES = {
  'example.com': page('Example Domain', '<p>This domain is for use in examples.</p><a href="/account">Learn more</a>'),
  'news.example': page('Latest stories', each(12, story)),
  'shop.example': page(
    'Shop',
    each(8, (number) => `<p><a href="/account?aisle=${number}">Aisle ${number}</a>`),
  ),
  'bistro.example': page(
    'Book a table',
    `<form action="/booked"><label>Name <input name="name"></label><label>Guests <input name="guests" type="number"></label>
     <label>Time <select name="time"><option>18:00<option>19:30</select></label><button>Book a table</button></form>`,
  ),
  'reviews.example': page('Reviews', '<p><a href="/tern">Tern 5</a><p><a href="/kite">Kite Air</a>'),
};

const PAGES = {
  '/account': page('Your account', '<p>Signed in as Mira.</p>'),
  '/tern': page('Tern 5', '<table><tr><th>Price<td>$900<tr><th>Weight<td>1.2 kg</table>'),
  '/kite': page('Kite Air', '<table><tr><th>Price<td>$1,100<tr><th>Weight<td>0.9 kg</table>'),
  '/item/123': page('Blue Kettle', '<p>Price: $24.50</p><p>SKU: BK-123</p><button>Add to cart</button>'),
  '/writes': page(
    'Concurrent writes in SQLite and DuckDB',
    `<p>SQLite handles concurrent writes by letting one writer at a time hold the lock, while the others wait for their turn.</p>
     <p>DuckDB handles concurrent writes within one process by optimistic control, and aborts a transaction that conflicts.</p>`,
  ),
};

/** What the search engine and the sources of research answer. */
function serveSources(site: Site) {
  const json = (path: string, body: object) => site.route(path, JSON.stringify(body));
  site.route('/html/', ({ query }) => {
    const [url, title] = query.get('q').includes('site:')
      ? ['https://developer.mozilla.org/abort', 'AbortController']
      : [site.url('/writes'), 'Concurrent writes in SQLite and DuckDB'];
    return `<div id="links"><div class="web-result"><h2><a href="${url}">${title}</a></h2></div></div>`;
  });
  for (const kind of ['repositories', 'issues']) json(`/search/${kind}`, { total_count: 0, items: [] });
  const paged = { has_more: false, quota_remaining: 200 };
  const question = { question_id: 1, title: 'How do I abort a fetch?', link: site.url('/q/1'), score: 3, tags: [] };
  json('/2.3/search/advanced', { ...paged, items: [{ ...question, body: '<p>It runs too long.</p>' }] });
  const body =
    '<p>To abort a fetch, pass it the signal of an AbortController and then call abort on the controller.</p>';
  json('/2.3/questions/1/answers', { ...paged, items: [{ question_id: 1, score: 9, is_accepted: true, body }] });
  site.route(
    '/api/query',
    `<feed xmlns="http://www.w3.org/2005/Atom" xmlns:opensearch="http://a9.com/-/spec/opensearch/1.1/">
     <opensearch:totalResults>1</opensearch:totalResults><entry><id>http://arxiv.org/abs/3001.00001v1</id><title>Backbones from noise</title>
     <summary>Diffusion models for protein design turn noise into backbones that fold as they were meant to.</summary>
     <published>2030-01-02T03:04:05Z</published></entry></feed>`,
  );
  const services = 'GITHUB_API REDDIT REDDIT_API YOUTUBE ARXIV HACKERNEWS WIKIPEDIA STACKEXCHANGE'.split(' ');
  return {
    ...Object.fromEntries(services.map((name) => [`${name}_URL`, site.url('')])),
    TABSIGHT_SEARCH_URLS: ENGINE_NAMES.map((engine) => `${engine}=${site.url('')}`).join(),
    TABSIGHT_ALLOW: '127.0.0.1',
  };
}

/** Stands in for every host that the docs name: by `flags` in a browser, and by `env` for Tabsight's own requests. */
export async function startSampleWeb() {
  const site = await startSite();
  flowShop(site);
  for (const [path, html] of Object.entries(PAGES)) site.route(path, html);
  site.route('/', ({ headers }) => FRONT_PAGES[headers.host] ?? APP);
  site.route('/booked', ({ query }) =>
    page('Booked', `<p>Thank you. Your table for ${query.get('guests')} is booked.`),
  );
  const orders = each(4, (number) => `<tr><td>A-${number}<td>Rice<td>$${number}.00`);
  site.route('/orders', ({ method, body }) =>
    method === 'POST'
      ? page('Your order', `<p>Thank you, ${new URLSearchParams(body).get('name')}. Your order is confirmed.</p>`)
      : page('Orders', `<table><tr><th>Order<th>Item<th>Total${orders}</table>`),
  );

  const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=sample -keyout - -out -';
  const pem = execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
  const secure = createServer({ key: pem, cert: pem }, (socket) => {
    const plain = connect(site.port, '127.0.0.1');
    for (const end of [socket, plain]) end.on('error', () => {}).unref();
    socket.pipe(plain).pipe(socket);
  });
  await once(secure.listen(0, '127.0.0.1'), 'listening');
  const rules = [
    `MAP *:443 127.0.0.1:${(secure.address() as AddressInfo).port}`,
    `MAP *:80 127.0.0.1:${site.port}`,
    'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.localhost',
  ];

  return {
    port: site.port,
    hosts: [...Object.keys(FRONT_PAGES), 'localhost', '127.0.0.1'],
    flags: `--ignore-certificate-errors '--host-resolver-rules=${rules.join(', ')}'`,
    env: serveSources(site),
    close() {
      secure.close();
      site.close();
    },
  };
}
