/** A styled page of each kind, with what its main content must hold, in order, and what it must not. */

const each = (items, write) => items.map(write).join('');
const links = (names) => `<ul>${each(names, (name, index) => `<li><a href="/go/${index}">${name}</a></li>`)}</ul>`;

const STYLE = `<style>body{margin:0;font:16px/1.5 sans-serif} .top ul,.bottom ul{display:flex;flex-wrap:wrap;gap:12px;list-style:none}
  .columns{display:flex;gap:30px} .wide{flex:1} .narrow{width:220px} .grid{display:grid;grid-template-columns:repeat(3,1fr)}
  .notice{position:fixed;bottom:0;left:0;right:0;background:#eee} img{width:200px;height:120px}</style>`;
const SECTIONS = ['Boats', 'Sails', 'Ropes', 'Charts', 'Clothing', 'Engines', 'Paint', 'Anchors'];
const MENU = SECTIONS.flatMap((name) => [name, `New ${name}`, `Used ${name}`, `${name} on offer`, `All ${name}`]);

const framed = (title, main, { head = '', side = '' } = {}) => `<!doctype html><html><head><meta charset="utf-8">
  <title>${title} | Quayside</title><meta property="og:title" content="${title}">${head}${STYLE}</head><body>
  <header class="top"><a href="/">Quayside</a><nav>${links([...MENU, 'Sign in'])}</nav></header>
  <div class="columns"><main class="wide">${main}</main>
  <aside class="narrow"><h3>Popular this week</h3>${links(['Ten knots to know', 'Winter storage', 'Reading a chart'])}${side}</aside></div>
  <div class="notice cookie-banner"><p>We use cookies to improve your experience. By using this site you accept our privacy policy.</p><button>Accept all</button></div>
  <footer class="bottom">${links(['About us', 'Careers', 'Terms'])}<p>© Quayside. All rights reserved.</p></footer></body></html>`;

export const CLUTTER = /Used Anchors|Sign in|Ten knots|We use cookies|Careers|All rights/;

const TIDES = [
  'The tide comes in twice a day because the moon pulls harder on the near side of the earth than on the far side, and the sea heaps up on both.',
  'In a narrow estuary the water has nowhere to go but up, so a range of two metres at the coast can become twelve at the head of the channel.',
  'Harbour masters have kept records of each high water for three centuries, and those ledgers now help to show how fast the sea is rising.',
  'A strong onshore wind can add half a metre to the forecast, which is why the barrier is closed on some days that look harmless on paper.',
];
const paragraphs = (texts) => each(texts, (text) => `<p>${text}</p>`);

const POSTS = [
  [
    'keelhaul',
    'My outboard starts well from cold but stalls as soon as I put it in gear. I have changed the plugs and the fuel is fresh. What should I look at next?',
  ],
  [
    'bilgerat',
    'That sounds like a blocked idle jet. Take the carburettor off, soak it overnight and blow through every passage before you put it back together.',
  ],
  ['tern42', 'Same here last spring.'],
  [
    'oldsalt',
    'Check for fishing line behind the propeller as well. Mine had a few metres wound round the shaft, and it dragged enough to stop the engine at idle.',
  ],
  [
    'keelhaul',
    'It was the jet, thank you all. It runs sweetly now and I have fitted a proper filter so that it does not happen again.',
  ],
];
const GOODS = [
  'Deck Boots',
  'Storm Jacket',
  'Wool Cap',
  'Sailing Gloves',
  'Dry Bag',
  'Life Vest',
  'Fleece Smock',
  'Salopettes',
  'Neck Gaiter',
];
const STORIES = [
  'Ferry returns to the islands',
  'New lock gates arrive by barge',
  'Lifeboat crew marks a century',
  'Oyster beds reopen after storm',
  'Regatta moves to September',
  'Dredging starts in the north dock',
];
const SERVICES = ['Hull surveys', 'Rigging checks', 'Engine servicing', 'Winter lay-up'];

export const PAGE_KINDS = {
  article: {
    html: framed(
      'Why tides differ',
      `<article><h1>Why tides differ</h1><div class="entry-content">${paragraphs(TIDES.slice(0, 2))}
      <figure><img alt="The estuary" src="data:," data-src="/estuary.jpg"><figcaption>Low water at dawn</figcaption></figure>
      <h2>Records</h2>${paragraphs(TIDES.slice(2))}</div>
      <div class="share-buttons">${links(['Share on Facebook', 'Share by email'])}</div></article>
      <section class="related-posts"><h2>Related posts</h2>${links(STORIES)}</section>`,
      {
        head: '<meta name="author" content="Quayside desk"><meta property="article:published_time" content="2024-03-01">',
      },
    ),
    holds: [
      '# Why tides differ',
      ...TIDES.slice(0, 2),
      '/estuary.jpg)',
      'Low water at dawn',
      '## Records',
      ...TIDES.slice(2),
    ],
    lacks: /Share on|Related posts|Ferry returns/,
  },
  documentation: {
    html: framed(
      'Reading a gauge',
      `<nav class="toc">${links(['Jump to install', 'Jump to options'])}</nav><h1>Reading a gauge</h1>
      <p>The client reads the height of the water from any gauge on the network, and returns it in metres above chart datum.</p>
      <h2>Install</h2><pre><code class="language-sh">pip install gauge</code></pre>
      <h2>Options</h2><p>Each call takes these options. See <a href="/errors">the errors</a> for what happens when a gauge does not answer in time.</p>
      <table><tr><th>Name</th><th>Default</th></tr><tr><td>timeout</td><td>30</td></tr></table>
      <h2>Example</h2><pre><code class="language-python">print(gauge.read("north"))</code></pre>
      <p>Readings are cached for a minute, so a loop that asks more often than that will see the same value several times.</p>`,
    ),
    holds: [
      '## Install',
      '```sh\npip install gauge\n```',
      '/errors)',
      '| timeout | 30 |',
      '## Example',
      '```python\nprint(',
      'Readings are cached',
    ],
    lacks: /Jump to/,
  },
  forum: {
    html: framed(
      'Outboard stalls in gear',
      `<h1>Outboard stalls in gear</h1><div class="thread">${each(
        POSTS,
        ([
          name,
          text,
        ]) => `<div class="post"><div class="post-author"><a class="username" href="/u/${name}">${name}</a></div>
        <div class="post-body"><p>${text}</p></div><div class="post-actions"><a href="/quote">Quote</a> <a href="/report">Report</a></div></div>`,
      )}</div>`,
    ),
    holds: POSTS.flat(),
    lacks: /Report/,
  },
  product: {
    html: framed(
      'Storm Jacket',
      `<div class="product"><h1>Storm Jacket</h1><div class="price">$189.00</div><button>Add to cart</button>
      <div class="product-description"><p>A three-layer jacket for long passages, with taped seams, a high collar lined with fleece and a hood that turns with your head.</p>
      <ul><li>Waterproof to 20,000 mm</li><li>Double cuffs keep the spray out</li><li>Weighs 940 g in size M</li></ul></div>
      <h2>Specifications</h2><table class="specs"><tr><th>Shell</th><td>Recycled nylon</td></tr><tr><th>Pockets</th><td>Five</td></tr></table></div>
      <section class="related-products"><h2>You may also like</h2>${each(GOODS.slice(2, 6), (name) => `<div class="card"><a href="/p">${name}</a><div class="price">$20.00</div></div>`)}</section>`,
      { head: '<script type="application/ld+json">{"@type":"Product","name":"Storm Jacket"}</script>' },
    ),
    holds: ['# Storm Jacket', '$189.00', 'A three-layer jacket', 'Waterproof to', 'Weighs 940 g', 'Recycled nylon'],
    lacks: /You may also like|Wool Cap/,
  },
  collection: {
    html: framed(
      'Sailing clothes',
      `<h1>Sailing clothes</h1><div class="grid products">${each(
        GOODS,
        (name, index) =>
          `<div class="product-card"><img alt="" src="/${index}.jpg"><h3><a href="/p/${index}">${name}</a></h3><div class="price">$${index + 2}9.00</div></div>`,
      )}</div>`,
    ),
    holds: GOODS.flatMap((name, index) => [`[${name}](`, `$${index + 2}9.00`]),
    lacks: CLUTTER,
  },
  listing: {
    html: framed(
      'Harbour news',
      `<h1>Harbour news</h1><div class="stories">${each(
        STORIES,
        (name, index) =>
          `<article class="story"><h2><a href="/news/${index}">${name}</a></h2><p>Report ${index}: ${TIDES[index % 4].split(',')[0]}.</p></article>`,
      )}</div>`,
    ),
    holds: STORIES.flatMap((name, index) => [`[${name}](`, `Report ${index}`]),
    lacks: CLUTTER,
  },
  service: {
    html: framed(
      'Boat care',
      `<section class="hero"><h1>Boat care</h1><p>Our yard looks after wooden and glass-fibre boats of up to twenty tonnes, from a yearly scrub to a full refit.</p></section>
      ${each(SERVICES, (name, index) => `<section class="feature"><h2>${name}</h2><p>${name} take about ${index + 2} days. A qualified shipwright does the work and sends a written report with photographs.</p></section>`)}`,
    ),
    holds: ['Our yard looks after', ...SERVICES.flatMap((name) => [`## ${name}`, `${name} take about`])],
    lacks: CLUTTER,
  },
  'German article': {
    html: framed(
      'Ebbe und Flut',
      `<h1>Ebbe und Flut</h1><div>${paragraphs([1, 2, 3].map((day) => `Am ${day}. Tag läuft das Wasser früher ab als erwartet, und die Fischer warten am Deich, bis ihre Boote wieder schwimmen.`))}</div>`,
    ),
    holds: ['Am 1. Tag', 'Am 2. Tag', 'Am 3. Tag'],
    lacks: CLUTTER,
  },
  'Chinese article': {
    html: framed(
      '潮汐',
      `<h1>潮汐</h1><div>${paragraphs(['一', '二', '三'].map((day) => `第${day}天，海水比预报退得更早，渔民们在堤上等待，直到他们的小船重新浮起来，才带着渔网慢慢驶出港口。`))}</div>`,
    ),
    holds: ['第一天', '第二天', '第三天'],
    lacks: CLUTTER,
  },
};

/** The texts that `content` does not hold in this order. */
export function missingFrom(content: string, texts: string[]) {
  let from = 0;
  return texts.filter((text) => {
    const at = content.indexOf(text, from);
    if (at >= 0) from = at + text.length;
    return at < 0;
  });
}
