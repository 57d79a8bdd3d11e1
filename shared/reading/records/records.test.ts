import { parseHTML } from 'linkedom';
import { describe, expect, it } from 'vitest';
import { dateConvention, numberConvention } from './conventions.ts';
import { emptiness } from './emptiness.ts';
import { findRecordSets } from './find.ts';
import { findPaging } from './paging.ts';
import { listAround } from './scope.ts';
import { readShowings } from './showtimes.ts';
import { isLoading, statedCount, undrawnWidth } from './totals.ts';
import { readCells } from './typed.ts';

const URL = 'https://site.test/list';
const bodyOf = (html: string) => parseHTML(`<html><body>${html}</body></html>`).document.body;
const setOf = (html: string) => findRecordSets(bodyOf(html), URL)[0];
const textsOf = (html: string) =>
  setOf(html)?.records.map(({ cells }) => cells.flatMap(({ kind, text }) => (kind === 'text' ? text : [])).join('|'));
const times = (count: number, make: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n + 1)).join('');
const card = (n: number) => `<div class=card><h3><a href="/p/${n}">Lamp ${n}</a></h3><span>$${n}</span></div>`;
const table = (rows: string, attributes = '') =>
  `<table ${attributes}><tr><th>Order</th><th>Sum</th></tr>${rows}</table>`;
const order = (n: number) => `<tr><td><a href=/o/${n}>A${n}</a></td><td>$${n}</td></tr>`;
const wide = (text: string) => `<tr><td colspan=2>${text}</td></tr>`;

describe('records', () => {
  it('names columns by stacked headers, and repeats a cell that spans rows', () => {
    const html = `<table><tr><th rowspan=2>Town</th><th colspan=2>2024</th></tr><tr><th>Q1</th><th>Q2</th></tr>
      <tr><td rowspan=2>Hull</td><td>1</td><td>2</td></tr><tr><td>3</td><td>4</td></tr>
      <tfoot><tr><td>All</td><td>4</td><td>6</td></tr></tfoot></table>`;
    expect(setOf(html)?.recipe.headers).toEqual(['Town', '2024 Q1', '2024 Q2']);
    expect(textsOf(html)).toEqual(['Hull|1|2', 'Hull|3|4']);
  });

  it('reads raised digits as cents only in a price', () => {
    const rows = times(3, (n) => `<tr><td>10<sup>1${n}</sup></td><td>$${n}0<sup>99</sup></td></tr>`);
    expect(textsOf(table(rows))?.[0]).toBe('10 11|$10.99');
    expect(textsOf(times(4, (n) => card(n).replace('</span>', '<sup>50</sup></span>')))?.[0]).toBe('Lamp 1|$1.50');
  });

  it('joins the pieces of a row in a grid with pinned columns', () => {
    const row = (n: number, role: string, column: number, text: string) =>
      `<div role=row aria-rowindex=${n}><div role=${role} aria-colindex=${column}>${text}</div></div>`;
    const html = `<div role=grid><div>${row(1, 'columnheader', 1, 'Name')}${row(2, 'gridcell', 1, 'Oak')}</div>
      <div>${row(1, 'columnheader', 2, 'Age')}${row(2, 'gridcell', 2, '90')}</div></div>`;
    expect([setOf(html)?.recipe.headers, textsOf(html)]).toEqual([['Name', 'Age'], ['Oak|90']]);
  });

  it('finds cards across the rows of a grid and under headings', () => {
    const rows = (from: number) =>
      times(2, (row) => `<div class=row>${times(2, (n) => card(from + 2 * row + n))}</div>`);
    const texts = textsOf(`<section><h2>Desk</h2>${rows(0)}</section><section><h2>Floor</h2>${rows(4)}</section>`);
    expect([texts?.length, texts?.[0], texts?.[7]]).toEqual([8, 'Desk|Lamp 3|$3', 'Floor|Lamp 10|$10']);
  });

  it.each([
    ['terms', `<dl>${times(3, (n) => `<dt><a href=/${n}>Paper ${n}</a></dt><dd>${n} points</dd>`)}</dl>`],
    ['headings', `<div>${times(3, (n) => `<h3><a href=/${n}>Paper ${n}</a></h3><p>${n} points</p><hr>`)}</div>`],
    [
      'rows',
      `<table>${times(3, (n) => `<tr class=top><td></td><td></td><td><a href=/${n}>Paper ${n}</a></td></tr><tr><td colspan=2></td><td><span class=score>${n} points</span></td></tr><tr></tr>`)}</table>`,
    ],
  ])('joins records that are spread over %s', (_, html) => {
    expect(textsOf(html)).toEqual(['Paper 1|1 points', 'Paper 2|2 points', 'Paper 3|3 points']);
  });

  it('gives a full-width row to the record above it, unless it heads those below', () => {
    expect(textsOf(table(order(1) + wide('Refunded') + order(2)))).toEqual(['A1|$1|Refunded', 'A2|$2']);
    expect(textsOf(table(wide('May') + order(1) + wide('June') + order(2)))).toEqual(['May|A1|$1', 'June|A2|$2']);
    expect(textsOf(table(order(1) + wide('<b>June</b>') + order(2) + wide('End')))).toEqual(['A1|$1', 'June|A2|$2']);
  });

  it('reads the fields and icons of cells', () => {
    const html =
      table(`<tr><td><button>−</button><input data-ts-value=2> kg</td><td><svg aria-label=Paid></svg></td></tr>
      <tr><td><select data-ts-value=M></select></td><td><input type=checkbox data-ts-value=true></td></tr>`);
    expect(textsOf(html)).toEqual(['2 kg|Paid', 'M|true']);
  });

  it('takes a link in a row for the list round it', () => {
    for (const [html, holder] of [
      [table(times(3, order)), 'table'],
      [`<section>${times(3, card)}</section>`, 'section'],
    ] as const)
      expect(listAround(bodyOf(html).querySelector('a') as Element, URL).localName).toBe(holder);
  });

  it.each([
    [`<h1>No results for “oak”</h1><div>${times(3, card)}</div>`, 'empty'],
    [table(wide('No orders found')), 'empty'],
    [`<p>No lamps found.</p><div>${times(3, card)}</div>`, 'unsure'],
    [`<h1>No results from the talks</h1><div>${times(3, card)}</div><p>No reviews found</p>`, undefined],
  ])('tells whether %s has found nothing', (html, verdict) => {
    const body = bodyOf(html);
    expect(emptiness(body, URL, findRecordSets(body, URL)[0])).toBe(verdict);
  });

  it('notices counts, spinners, placeholders and columns that are not drawn', () => {
    const rows = times(3, order);
    expect(statedCount(setOf(`<p>1,340 results</p><p>5000 rows per page</p>${table(rows)}`))).toBe(1340);
    expect(isLoading(setOf(`${table(rows)}<div role=progressbar></div>`))).toBe(true);
    expect(isLoading(setOf(table(`${rows}<tr><td>Loading…</td><td>Loading…</td></tr>`)))).toBe(true);
    expect([2, 20].map((width) => undrawnWidth(setOf(table(rows, `aria-colcount=${width}`))))).toEqual([undefined, 20]);
  });

  it('takes no menu for a list', () => {
    const menu = `<nav><ul>${times(40, (n) => `<li><a href=/c/${n}>Aisle ${n}</a></li>`)}</ul></nav>`;
    expect(setOf(menu)).toBeUndefined();
    expect(textsOf(`${menu}<div>${times(3, card)}</div>`)).toHaveLength(3);
  });
});

describe('paging', () => {
  const pagingOf = (html: string) => findPaging(setOf(`<main><div>${times(4, card)}</div>${html}</main>`), URL);

  it.each(['Next »', 'Page suivante', 'Siguiente', 'Далее', '下一页', '次へ', 'Trang sau', 'التالي', '›'])(
    'follows %s',
    (label) => {
      expect(pagingOf(`<a href="?page=2">${label}</a>`).next?.url).toBe(`${URL}?page=2`);
    },
  );

  it.each(['Load more', 'Show 20 more results', 'Mehr anzeigen', 'Ver más', 'Показать ещё', 'もっと見る'])(
    'presses %s',
    (label) => {
      expect(pagingOf(`<button>${label}</button>`).more).toBeDefined();
    },
  );

  it.each([
    '<ul class=pagination><li class=disabled><a href=#>Next</a></li></ul>',
    '<div class=pagination><span class=next>Next</span></div>',
    '<a href=/blog/another-story rel=next>Next</a>',
    '<a href="https://other.test/list?page=2">Next</a>',
    '<div class=carousel><button>Next</button></div>',
    '<form method=post><button>Next</button></form>',
    '<a href=/about>Show more</a>',
  ])('leaves %s alone', (html) => {
    const { next, more } = pagingOf(html);
    expect(next ?? more).toBeUndefined();
  });

  it.each([
    '<a href=/list-2.html>Next</a>',
    '<a href=/list/next/aGVsbG8>Next</a>',
    '<form method=post><span>1</span> <a href="javascript:go(2)">2</a></form>',
    '<p><a href=?page=1 class=bg-blue>1</a> <a href=?page=2>2</a></p>',
    '<p><button disabled><i class=fa-angle-left></i></button><button><i class=fa-angle-right></i></button></p>',
  ])('goes on by %s', (html) => {
    expect(pagingOf(html).next).toBeDefined();
  });

  it.each([
    '<form method=post><button>Next</button></form>',
    '<a href=/elsewhere>Next</a>',
    '<a href=/lamps>View all lamps</a>',
    '<p><a href=?l=a>A</a> <a href=?l=b>B</a></p>',
  ])('does not pass over %s', (html) => {
    expect(pagingOf(html).unsure).toBeDefined();
  });

  it.each([
    '<p>Page 1 of 3</p>',
    '<label>Page <select data-ts-value=1><option>1</option><option>2</option><option>3</option></select></label>',
  ])('counts the pages of %s', (html) => {
    expect(pagingOf(html)).toMatchObject({ page: 1, lastPage: 3 });
  });

  it('takes the following number, and not the arrow to the last page', () => {
    const paging = pagingOf(
      '<div class=pager><a href=?p=1>1</a><span>2</span><a href=?p=3>3</a><a href=?p=9>»</a></div>',
    );
    expect(paging).toMatchObject({ page: 2, hasEarlier: true, next: { url: `${URL}?p=3` } });
  });
});

describe('values', () => {
  it('reads a column in one way, or not at all', () => {
    expect(numberConvention(['1,799', '1,85'])('1,799')).toBe('1.7990');
    expect(numberConvention(['1,799', '1,85', '2.5'])('1,799')).toBeUndefined();
    expect(dateConvention(['13/04/2025'], { tag: 'en-US' })('03/04/2025')).toBe('2025-04-03');
    expect(dateConvention(['13/04/2025', '04/13/2025'], { tag: 'en-US' })('03/04/2025')).toBeUndefined();
  });

  it.each([
    ['Back in stock soon', false],
    ['Currently not available', false],
    ['Back in stock', true],
  ])('reads %s', (text, value) => {
    const cell = { key: '', kind: 'text', text, element: bodyOf('') } as const;
    expect(readCells([cell], { name: 'in_stock', type: 'boolean' }, {})?.value).toBe(value);
  });
});

describe('showtimes', () => {
  const showings = (html: string) =>
    readShowings(bodyOf(html), URL, { tag: 'en-GB' }).map(({ values: { film, cinema, date, format, times } }) =>
      [film, cinema, date, format, times].map((each) => each?.value).join('|'),
    );
  const buttons = (...all: string[]) => `<ul>${all.map((time) => `<li><a href=/book>${time}</a></li>`).join('')}</ul>`;

  it('reads films with several formats under a cinema', () => {
    const html = `<h1>Regal Cinema</h1><h2>Friday 3 May 2024</h2>
      <article><h3>Dune</h3><p>2h 46m</p><div><b>IMAX</b>${buttons('1:30 PM', '7pm')}</div><div><b>2D</b>${buttons('20:15')}</div></article>
      <article><h3>Wonka</h3>${buttons('11:00')}</article>`;
    expect(showings(html)).toEqual([
      'Dune|Regal Cinema|2024-05-03|IMAX|13:30,19:00',
      'Dune|Regal Cinema|2024-05-03|2D|20:15',
      'Wonka|Regal Cinema|2024-05-03||11:00',
    ]);
  });

  it('carries "pm" through a run, and takes no running time for a showing', () => {
    const html = `<h3>Dune</h3><p><span>2:40</span> <span>PG</span></p>${buttons('11:00', '7:00', '10:15pm', '11:30')}`;
    expect(showings(html)).toEqual(['Dune||||11:00,19:00,22:15,23:30']);
  });

  it('reads cinemas under a film, on the chosen day', () => {
    const html = `<h1>Dune</h1><div><button>2 May 2024</button><button aria-pressed=true>3 May 2024</button></div>
      <div class=venue><h2>The Ritzy</h2><p>14:00, 17:30</p></div><div class=venue><h2>Rio</h2><p>18:00</p></div>`;
    expect(showings(html)).toEqual(['Dune|The Ritzy|2024-05-03||14:00,17:30', 'Dune|Rio|2024-05-03||18:00']);
  });

  it('reads flat headings, and tables', () => {
    const flat = '<h2>Rio Cinema</h2><h3>Dune</h3><p>3D</p><p>14:00</p><h3>Wonka</h3><p>15:00</p><p>16:00</p>';
    expect(showings(flat)).toEqual(['Dune|Rio Cinema||3D|14:00', 'Wonka|Rio Cinema|||15:00,16:00']);
    const table = `<table><tr><th>Film</th><th>Cinema</th><th>Date</th><th>Times</th></tr>
      <tr><td>Dune</td><td>Rio</td><td>03/05/2024</td><td>14:00 17:30</td></tr></table>`;
    expect(showings(table)).toEqual(['Dune|Rio|2024-05-03||14:00,17:30']);
  });
});
