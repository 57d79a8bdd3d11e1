import type { Agent } from './support/agent.ts';
import { expect, refNamed, test } from './support/fixtures.ts';
import { startOllama } from './support/ollama.ts';

const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, at) => from + at);
const extract = async (agent: Agent, args: object = { template: 'table' }) =>
  JSON.parse(await agent.must('browser_extract_structured', args));
const column = (reply: { data: Record<string, unknown>[] }, name: string) => reply.data.map((row) => row[name]);
const table = (rows: unknown[][], head = ['Item', 'Count']) =>
  `<table><thead><tr><th>${head.join('<th>')}<tbody>${rows.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`;
const MENU = '<nav><a href=/a>Home</a> <a href=/b>Garden</a> <a href=/c>Kitchen</a> <a href=/d>Sale</a></nav>';

test('a table is read through its pages, and rows that are alike all stay', async ({ agent, site }) => {
  const pages = [
    [
      ['Tea', 1],
      ['Tea', 1],
      ['Rye', '1,200'],
    ],
    [
      ['Rye', '1,200'],
      ['Oats', 3],
      ['Salt', 4],
    ],
    [['Figs', 5]],
  ];
  const url = site.route('/stock', ({ query }) => {
    const page = Number(query.get('page') ?? 1);
    const numbers = range(1, 3).map((each) =>
      each === page ? `<b>${each}</b>` : `<a href="?page=${each}">${each}</a>`,
    );
    return `<html lang=en>${MENU}${table(pages[page - 1])}<p>${numbers.join(' ')}`;
  });
  await agent.open(url);
  const progress: unknown[] = [];
  const onprogress = ({ message }: { message?: string }) => progress.push(message);
  const all = JSON.parse((await agent.call('browser_extract_structured', { template: 'table' }, { onprogress })).text);
  expect(column(all, 'Item')).toEqual(['Tea', 'Tea', 'Rye', 'Rye', 'Oats', 'Salt', 'Figs']);
  expect(column(all, 'Count')).toEqual([1, 1, 1200, 1200, 3, 4, 5]);
  expect(all).toMatchObject({ complete: true, modelCalls: 0 });
  expect(progress.join()).toContain('6 rows from 2 pages');

  const fromLast = await extract(agent);
  expect(fromLast.complete).toBe(false);
  expect(JSON.stringify(fromLast)).toContain('pages before');

  await agent.open(url);
  const some = await extract(agent, { template: 'table', maxPages: 2 });
  expect([some.data.length, some.complete]).toEqual([6, false]);
});

test('a row that slips onto the next page comes once, and a page that fails loses nothing', async ({ agent, site }) => {
  await agent.open(
    site.route('/orders', ({ query }, response) => {
      const page = Number(query.get('p') ?? 1);
      if (page === 3) return void response.writeHead(503).end('Busy');
      const rows = (page === 1 ? range(1, 3) : range(3, 5)).map((id) => [`A-${id}`, 'open']);
      return `<html lang=de>${table(rows, ['ID', 'Status'])}<a href="?p=${page + 1}">Weiter »</a>`;
    }),
  );
  const reply = await extract(agent);
  expect(column(reply, 'ID')).toEqual(range(1, 5).map((id) => `A-${id}`));
  expect(reply.complete).toBe(false);
  expect(JSON.stringify(reply)).toContain('503');
});

test('a pager that draws in place is followed until its button is disabled', async ({ agent, site }) => {
  await agent.open(
    site.page(`${table([])}<button id=back>Previous</button><button id=on>Next</button><script>
      let page = 0;
      const draw = () => {
        document.querySelector('tbody').innerHTML = [1, 2].map((n) => '<tr><td>Box ' + (2 * page + n) + '<td>9').join('');
        [back.disabled, on.disabled] = [page === 0, page === 2];
      };
      on.onclick = () => fetch('/api?ms=100').then(() => draw(page++));
      draw();
    </script>`),
  );
  const reply = await extract(agent);
  expect(column(reply, 'Item')).toEqual(range(1, 6).map((n) => `Box ${n}`));
  expect(reply.complete).toBe(true);
});

const feed = (trigger: string, address = "'/api?ms=100'") => `${MENU}<div id=feed></div><div id=end></div><script>
  let count = 0, busy = false;
  const add = () => feed.insertAdjacentHTML('beforeend', [...Array(10)].map(() => ++count).map((n) =>
    '<article style="height:120px"><h2><a href="/post/' + n + '">Story ' + n + '</a></h2><p>What happened on day ' + n +
    ', told at some length.</p></article>').join(''));
  const more = async () => {
    if (busy || count === 30) return;
    busy = true;
    if ((await fetch(${address})).ok) add(), busy = false;
    if (count === 30) end.innerHTML = '';
  };
  add();
  ${trigger}
</script>`;
const ON_SCROLL = 'new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && more()).observe(end)';

for (const [how, trigger] of [
  ['a button', "end.innerHTML = '<button>Xem thêm</button>'; end.firstChild.onclick = more"],
  ['scrolling', ON_SCROLL],
])
  test(`cards that ${how} loads are all read`, async ({ agent, site }) => {
    await agent.open(site.page(feed(trigger)));
    const reply = await extract(agent);
    expect(column(reply, 'title')).toEqual(range(1, 30).map((n) => `Story ${n}`));
    expect(reply.data[29]).toEqual({
      title: 'Story 30',
      url: site.url('/post/30'),
      summary: 'What happened on day 30, told at some length.',
    });
    expect(reply.complete).toBe(true);
  });

test('a feed whose next load fails is not called complete', async ({ agent, site }) => {
  await agent.open(site.page(feed(ON_SCROLL, "count < 20 ? '/api' : '/gone'")));
  const reply = await extract(agent);
  expect([reply.data.length, reply.complete]).toEqual([20, false]);
});

test('a virtual list that reuses its rows is read from the top, with its runs of equal rows', async ({
  agent,
  site,
}) => {
  const label = (n: number) => (n >= 30 && n < 55 ? 'Spare' : `Parcel ${n}`);
  await agent.open(
    site.page(`<h1>Depot</h1><div id=pane style="height:400px;overflow:auto"><div id=track style="height:3000px;position:relative"></div></div>
    <script>
      const pool = [...Array(16)].map(() => track.appendChild(document.createElement('div')));
      pane.onscroll = () => {
        const first = Math.min(Math.floor(pane.scrollTop / 30), 84);
        for (let n = first; n < first + 16; n++) {
          pool[n % 16].style = 'position:absolute;height:30px;top:' + 30 * n + 'px';
          pool[n % 16].innerHTML = '<span class=name>' + (${label})(n) + '</span> <span class=weight>2 kg</span>';
        }
      };
      pane.scrollTop = 1800;
      pane.onscroll();
    </script>`),
  );
  const reply = await extract(agent);
  expect(reply.data).toEqual(range(0, 99).map((n) => ({ title: label(n), weight: '2 kg' })));
  expect(reply.complete).toBe(true);
});

test('cancelling stops the paging', async ({ agent, site }) => {
  const cancel = new AbortController();
  const url = site.route('/endless', ({ query }) => {
    const page = Number(query.get('page') ?? 1);
    if (page === 3) cancel.abort();
    return `${table([[`Row ${page}`, 1]])}<a href="?page=${page + 1}" rel=next>›</a>`;
  });
  await agent.open(url);
  await expect(agent.call('browser_extract_structured', { template: 'table' }, cancel)).rejects.toThrow();
  await agent.act('wait');
  expect(site.visitsTo('/endless')).toHaveLength(3);
});

test('a ref picks one list of several', async ({ agent, site }) => {
  const small = table(
    [
      ['<a href=/x>Leeds</a>', 2],
      ['York', 3],
    ],
    ['Depot', 'Vans'],
  );
  const view = await agent.open(site.page(`${table(range(1, 9).map((n) => [`Crate ${n}`, n]))}${small}`));
  const reply = await extract(agent, { template: 'table', scope: refNamed(view, 'Leeds') });
  expect(column(reply, 'Depot')).toEqual(['Leeds', 'York']);
});

test("a ref or an array's name picks one of two tables with the same header", async ({ agent, site }) => {
  const section = (name: string, rows: unknown[][]) => `<h2>${name}</h2>${table(rows, ['Name', 'Weight'])}`;
  const view = await agent.open(
    site.page(
      `<html lang=en><h1>Club</h1>${section('Players', [
        ['Ada', '61,250'],
        ['Ben', '70,5'],
      ])}${section('Coaches', [
        ['<a href=/c>Eva</a>', 3.1],
        ['Gus', '3.10'],
      ])}`,
    ),
  );
  expect(column(await extract(agent), 'group')).toEqual(['Players', 'Players', 'Coaches', 'Coaches']);
  expect(column(await extract(agent, { template: 'table', scope: refNamed(view, 'Eva') }), 'Weight')).toEqual([
    '3.1',
    '3.10',
  ]);
  const players = { type: 'array', items: { type: 'object', properties: { weight: { type: 'number' } } } };
  const { data } = await extract(agent, { schema: { type: 'object', properties: { players } } });
  expect(data.players).toEqual([{ weight: 61.25 }, { weight: 70.5 }]);
});

test('a pinned topic comes once, though its count runs on', async ({ agent, site }) => {
  await agent.open(
    site.route('/forum', ({ query }) => {
      const page = Number(query.get('page') ?? 1);
      const rows = ['Rules', `Oak${page}`, `Ash${page}`].map((name) => [`<a href=/t/${name}>${name}</a>`, 900 + page]);
      return table(rows, ['Topic', 'Views']) + (page < 2 ? '<a href=?page=2>Next</a>' : '');
    }),
  );
  expect(column(await extract(agent), 'Topic')).toEqual(['Rules', 'Oak1', 'Ash1', 'Oak2', 'Ash2']);
});

test('a log that opens at its end is read from its first row', async ({ agent, site }) => {
  await agent.open(
    site.page(`<div id=pane style="height:200px;overflow:auto">${table([])}</div><script>
      let first = 40;
      const add = () => {
        first -= 20;
        document.querySelector('tbody').insertAdjacentHTML('afterbegin', [...Array(20)].map((_, n) => '<tr><td>Line<td>' + (first + n)).join(''));
        pane.scrollTop = 400;
      };
      pane.onscroll = () => pane.scrollTop < 5 && first && add();
      add();
    </script>`),
  );
  expect(column(await extract(agent), 'Count')).toEqual(range(0, 39));
});

test('the model names a column once for a site, and again after a redesign', async ({ rig, site }) => {
  const ollama = await startOllama(({ schema }) => ({
    choice: schema.properties.choice.enum.find((choice: string) => choice.includes('Pottery')),
  }));
  const agent = await rig.connect([], ollama.env);
  let card = (n: number) =>
    `<li class=tile><h3>Jug ${n}</h3><div class=a>Glazed</div><div class=b>Pottery ${n}</div><div class=c>1.29${n},50 €</div>`;
  const url = site.route('/jugs', ({ query }) => {
    const from = Number(query.get('from') ?? 1);
    return `<html lang=de>${MENU}<ul class=shelf>${range(from, from + 3)
      .map(card)
      .join('')}</ul>`;
  });
  const properties = { name: { type: 'string' }, maker: { type: 'string' }, price: { type: 'number' } };
  const schema = { type: 'array', items: { type: 'object', properties } };
  const firstOf = async (from: number) => {
    await agent.open(`${url}?from=${from}`);
    const { data, modelCalls } = await extract(agent, { schema });
    expect(data).toHaveLength(4);
    expect(data[0]).toEqual({ name: `Jug ${from}`, maker: `Pottery ${from}`, price: 1290.5 + from });
    return modelCalls;
  };
  expect(await firstOf(1)).toBe(2);
  expect(await firstOf(5)).toBe(0);
  card = (n) =>
    `<li class=tile><h3>Jug ${n}</h3><div class=x>Pottery ${n}</div><div class=y>1.29${n},50 €</div><div class=z>Glazed</div>`;
  expect(await firstOf(2)).toBe(2);
  expect(ollama.calls).toHaveLength(4);
  await agent.close();
  ollama.close();
});
