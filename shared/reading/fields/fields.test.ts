import { parseHTML } from 'linkedom';
import { describe, expect, test } from 'vitest';
import { candidatesOf } from './candidates.ts';
import { locateAmong } from './locate.ts';
import { rank } from './rank.ts';
import { labelledValues, OBJECT_TEMPLATES } from './templates.ts';
import { valueFor } from './value.ts';

const { product, news_article: article, video } = OBJECT_TEMPLATES;
const field = (name, type = 'string', more = {}) => ({ name, type, ...more });
const page = (body, head = '', lang = 'en-US') =>
  parseHTML(`<html lang="${lang}"><head>${head}</head><body>${body}</body></html>`).document;
const candidates = (document, root = document.body) => candidatesOf(document, root, 'https://example.com/a');
const jsonLd = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;

/** Each field's best value unless it is a guess. Its evidence must be in the page. */
function read(fields, document, root) {
  const all = candidates(document, root);
  const values = fields.map((each) => {
    const [best] = rank(each, all);
    if (!best || best.score < 0.3) return [each.name, null];
    const { selector, quote, place } = best.candidate;
    const element = document.querySelector(selector);
    expect(place.attribute ? element.getAttribute(place.attribute) : element.textContent).toContain(quote);
    return [each.name, best.value];
  });
  return Object.fromEntries(values);
}

describe('product', () => {
  const teaser = (name, price) =>
    `<li><a href="/${name}"><img src="/a.png">${name}</a><b class="price">${price}</b> Ausverkauft</li>`;

  test('old prices, shipping and teasers lose on a page with no declared data', () => {
    const document = page(
      `<h1><a href="/">Küchenwelt</a></h1><p>Versandkostenfrei ab 50 €</p><h1>Brüher Kaffeemaschine K2</h1>
       <ul>${teaser('Filter', '4,99 €')}${teaser('Kanne', '4,99 €')}</ul>
       <p class="price"><span data-ts-font="20 700 struck">1.499,00 €</span> <span>1.299,00 €</span></p>
       <p>Sie sparen 200,00 €</p><p>Art.-Nr.: K2-0815</p><dl><dt>Hersteller</dt><dd>Brüher</dd></dl><button>In den Warenkorb</button>`,
      '<title>Brüher Kaffeemaschine K2 | Küchenwelt</title>',
      'de',
    );
    expect(read([...product, field('listPrice', 'number')], document)).toEqual({
      name: 'Brüher Kaffeemaschine K2',
      brand: 'Brüher',
      sku: 'K2-0815',
      price: 1299,
      currency: 'EUR',
      availability: 'InStock',
      listPrice: 1499,
    });
  });

  test.each([
    ['vi', '<p>Giá: 1.299.000.000 ₫</p><p>Hết hàng</p>', 1_299_000_000, 'VND', 'OutOfStock'],
    ['fr', '<p class="prix">12<sup>€99</sup></p><p>En stock</p>', 12.99, 'EUR', 'InStock'],
    ['ja', '<table><tr><th>価格</th><td>1,980円</td></tr></table><p>在庫あり</p>', 1980, 'JPY', 'InStock'],
    ['en', '<p>Was $20, now $15</p><p>Tell me when it is back in stock</p>', 15, null, null],
    ['en-GB', '<p data-ts-unseen class="price">£1</p><p hidden>Sold out</p>', null, null, null],
  ])('in %s: %s', (lang, body, price, currency, availability) => {
    expect(read(product, page(`<h1>Lotus One</h1>${body}`, '', lang))).toMatchObject({
      price,
      currency,
      availability,
      brand: null,
      sku: null,
    });
  });

  test('declared data is of the item that the page is about, and one size in stock is enough', () => {
    const offer = (price, stock) => ({ price, priceCurrency: 'CAD', availability: `https://schema.org/${stock}` });
    const graph = [
      { '@type': 'Organization', name: 'Outfitters' },
      { '@type': 'Product', name: 'Wool socks', sku: 'S-1', offers: offer(9, 'OutOfStock') },
      {
        '@type': 'Product',
        name: 'Trail boots &amp; laces',
        sku: 'B-7',
        brand: { name: 'Ridge' },
        offers: [offer('89.50', 'OutOfStock'), offer('89.50', 'InStock')],
      },
    ];
    expect(read(product, page('<h1>Trail boots & laces</h1>', jsonLd({ '@graph': graph })))).toEqual({
      name: 'Trail boots & laces',
      brand: 'Ridge',
      sku: 'B-7',
      price: 89.5,
      currency: 'CAD',
      availability: 'InStock',
    });
  });

  test("a script's cents lose to the price shown", () => {
    const document = page(
      '<h1>Oak stool</h1><p>$49.00</p><script>var item = {title: "Oak stool", price: 4900}</script>',
    );
    expect(read(product, document).price).toBe(49);
  });

  test('a scope leaves out what the head declares', () => {
    const document = page(
      '<h1>Desk</h1><div id="other"><h2>Lamp</h2><p>$5</p></div>',
      jsonLd({ '@type': 'Product', sku: 'D-1', offers: { price: 90 } }),
    );
    expect(read(product, document, document.querySelector('#other'))).toMatchObject({
      name: 'Lamp',
      price: 5,
      sku: null,
    });
  });
});

test('news_article', () => {
  const document = page(
    `<nav>Hôm nay</nav><h1>Cầu mới thông xe</h1><p><span class="author">Ban Thời sự</span> <span>23 thg 6, 2025</span></p>
     <div class="related"><span class="date">1 thg 1, 2020</span></div>`,
    `<title>Cầu mới thông xe - Báo Sáng</title><link rel="canonical" href="/cau-moi">
     <meta name="description" content="Cây cầu nối hai bờ đã mở sáng nay.">`,
    'vi',
  );
  expect(read(article, document)).toEqual({
    title: 'Cầu mới thông xe',
    author: 'Ban Thời sự',
    date: '2025-06-23',
    summary: 'Cây cầu nối hai bờ đã mở sáng nay.',
    url: 'https://example.com/cau-moi',
  });
});

describe('video', () => {
  test('from embedded JSON, past the videos that come next', () => {
    const state = {
      next: [{ title: { runs: [{ text: 'Another clip' }] }, viewCount: '7', likeCount: '1' }],
      details: {
        title: 'Knots - part two',
        author: 'Sail School',
        viewCount: '1856',
        likeCount: '43',
        publishDate: '2018-08-02T06:00:08-07:00',
      },
    };
    const head = '<title>Knots - part two - Clips</title><meta property="og:site_name" content="Clips">';
    expect(read(video, page(`<script>window.state = ${JSON.stringify(state)};</script>`, head))).toEqual({
      title: 'Knots - part two',
      channel: 'Sail School',
      views: 1856,
      likes: 43,
      date: '2018-08-02',
    });
  });

  test("from the page's words, or schema.org's counters", () => {
    const counters = [{ interactionType: { '@type': 'LikeAction' }, userInteractionCount: 12 }];
    const document = page(
      '<h1>Knots</h1><p><span>1.5B views</span></p>',
      jsonLd({ '@type': 'VideoObject', interactionStatistic: counters }),
    );
    expect(read(video, document)).toMatchObject({ views: 1_500_000_000, likes: 12, date: null });
  });
});

describe("a caller's own fields", () => {
  const document = page(`<h1>Flat by the river</h1><p class="price">$1,200</p>
    <table><tr><th>Floor area</th><td>54.5 m</td></tr><tr><th>Pets allowed</th><td>No</td></tr></table>
    <ul><li><b>Seller name:</b> Quay Lettings</li><li>3 bedrooms</li><li>Fully furnished</li><li>Colour: <i>red</i> brick</li></ul>`);

  test('go by labels, and get their types', () => {
    const fields = [
      field('size', 'number', { description: 'The floor area' }),
      field('petsAllowed', 'boolean'),
      field('seller_name'),
      field('bedrooms', 'integer'),
      field('state', 'string', { enum: ['furnished', 'empty'] }),
      field('color'),
      field('shippingPrice', 'number'),
    ];
    expect(read(fields, document)).toEqual({
      size: 54.5,
      petsAllowed: false,
      seller_name: 'Quay Lettings',
      bedrooms: 3,
      state: 'furnished',
      color: 'red brick',
      shippingPrice: null,
    });
  });

  test('generic gives the labelled values', () => {
    const values = [...labelledValues(candidates(document))].map(([label, { value }]) => [label, value]);
    expect(Object.fromEntries(values)).toEqual({
      'Floor area': '54.5 m',
      'Pets allowed': 'No',
      'Seller name': 'Quay Lettings',
      Colour: 'red brick',
    });
  });

  test('sources that agree strengthen each other', () => {
    const score = (head) => rank(field('maker'), candidates(page('<h1>Ridge boots</h1>', head)))[0].score;
    const declared = '<meta property="product:brand" content="Ridge">';
    expect(score('')).toBeLessThan(0.3);
    expect(score(declared + jsonLd({ '@type': 'Product', brand: 'Ridge' }))).toBeGreaterThan(score(declared));
  });
});

describe('locate', () => {
  /** Learns a field's place on the first body, and reads it on the second. */
  function follow(wanted, first, second) {
    const where = JSON.parse(JSON.stringify(rank(wanted, candidates(page(first)))[0].candidate.where));
    const found = locateAmong(candidates(page(second)), where);
    return found && valueFor(wanted, found);
  }
  const rows = (...pairs) =>
    `<h1>Item</h1><table>${pairs.map(([a, b]) => `<tr><th>${a}</th><td>${b}</td></tr>`).join('')}</table>`;
  const price = field('price', 'number');

  test('follows a row that moves, and does not take the one in its place', () => {
    const first = rows(['Brand', 'Ridge'], ['Size', 'M']);
    expect(follow(field('brand'), first, rows(['Colour', 'Red'], ['Brand', 'Vale']))).toBe('Vale');
    expect(follow(field('brand'), first, rows(['Colour', 'Red'], ['Size', 'L']))).toBeUndefined();
  });

  test('takes the new price in a sale', () => {
    const sale = rows(['Price:', '<s>$30</s>'], ['Sale:', '<b class="sum">$25</b>']);
    expect(follow(price, rows(['Price:', '<b class="sum">$10</b>']), sale)).toBe(25);
  });

  test('follows a JSON path, whether there is one offer or a list', () => {
    const item = (offers) => jsonLd({ '@type': 'Product', offers });
    expect(follow(price, item({ price: 1 }), jsonLd({ '@type': 'WebSite' }) + item([{ price: 2 }, { price: 3 }]))).toBe(
      2,
    );
  });

  test('cuts the same part from another title', () => {
    expect(follow(field('brand'), '<h1>Ridge trail boots</h1>', '<h1><a href="#">Vale wool socks</a></h1>')).toBe(
      'Vale',
    );
  });

  test('finds nothing by a selector that is not CSS', () => {
    expect(locateAmong(candidates(page('<p>Text</p>')), { source: 'page', selector: 'p[' })).toBeUndefined();
  });
});

describe('labels', () => {
  const texts = (...names) => names.map((name) => field(name));
  const numbers = (...names) => names.map((name) => field(name, 'number'));

  test("a table of one record goes by its headers, and a cell of several by its row's and column's", () => {
    const one = page(
      '<h1>Order</h1><table><tr><th>State</th><th>Carrier</th></tr><tr><td>Sent</td><td>UPS</td></tr></table>',
    );
    expect(read(texts('state', 'carrier'), one)).toEqual({ state: 'Sent', carrier: 'UPS' });
    const plans = page(`<h1>Plans</h1><table><tr><th></th><th>Free</th><th>Pro</th></tr>
      <tr><th>Seats</th><td>1</td><td>10</td></tr><tr><th>Boards</th><td>3</td><td>50</td></tr></table>`);
    expect(read(numbers('pro seats', 'free boards'), plans)).toEqual({ 'pro seats': 10, 'free boards': 3 });
  });

  test('a label with no value does not take the next label', () => {
    const document = page(`<h1>Staff</h1><p><b>Phone:</b></p><p><b>Fax:</b> 555-0199</p>
      <dl><dt>Office</dt><dd></dd><dt>Team</dt><dd>Sales</dd></dl>`);
    expect(read(texts('phone', 'fax', 'office'), document)).toEqual({ phone: null, fax: '555-0199', office: null });
  });

  test('figures may stand before their labels', () => {
    const tiles = page('<h1>House</h1><div><p><b>3</b><i>Bedrooms</i></p><p><b>2</b><i>Bathrooms</i></p></div>');
    expect(read(numbers('bedrooms', 'bathrooms'), tiles)).toEqual({ bedrooms: 3, bathrooms: 2 });
    const run = page('<h1>Profile</h1><p><b>120</b> Posts <b>4,500</b> Followers</p>');
    expect(read(numbers('posts', 'followers'), run)).toEqual({ posts: 120, followers: 4500 });
  });

  test("another date is not the one that was asked for, and a label's number is not its value", () => {
    const document = page(`<h1>Invoice</h1><p>Invoice date: March 3, 2025</p>
      <table><tr><td>Tax (7%)</td><td>$8.40</td></tr></table>`);
    const wanted = [field('paid_date', 'string', { format: 'date' }), field('tax', 'number')];
    expect(read(wanted, document)).toEqual({ paid_date: null, tax: 8.4 });
  });
});

describe('data that the page has left behind', () => {
  const declared = (name) =>
    jsonLd({
      '@type': 'Product',
      name,
      sku: 'A-40',
      offers: { price: '99', availability: 'https://schema.org/InStock' },
    });

  test("what is shown wins over another variant's data", () => {
    const document = page(
      '<h1>Trail Shoe</h1><p class="price">$129.00</p><p class="stock">Out of stock</p>',
      declared('Trail Shoe'),
    );
    expect(read(product, document)).toMatchObject({ price: 129, availability: 'OutOfStock' });
  });

  test("another product's data is not used", () => {
    const document = page('<h1>Blue Teapot</h1><p class="price">$45.00</p>', declared('Red Mug'));
    expect(read(product, document)).toMatchObject({ name: 'Blue Teapot', sku: null, price: 45, availability: null });
  });

  test('teasers are known by their heading', () => {
    const document = page(`<h1>Arc Lamp</h1><p>Price on request</p>
      <section><h2>You may also like</h2><p class="price">$19.00</p><button>Add to cart</button></section>`);
    expect(read(product, document)).toMatchObject({ price: null, currency: null, availability: null });
  });
});

test('an author who is only referred to is found in the graph', () => {
  const graph = [
    { '@type': 'NewsArticle', headline: 'Floods', author: [{ '@id': '#a' }] },
    { '@type': 'Person', '@id': '#a', name: 'River desk' },
  ];
  expect(read(article, page('<h1>Floods</h1>', jsonLd({ '@graph': graph }))).author).toBe('River desk');
});
