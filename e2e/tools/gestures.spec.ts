import { expect, refNamed, test } from '../support/fixtures.ts';

test('double-clicks, right-clicks and clicks with keys held', async ({ agent, site }) => {
  await agent.open(
    site.page(`<button id="item">Item</button><p id="out"></p><script>
      item.onclick = item.ondblclick = item.oncontextmenu = (event) => (out.textContent = [event.type, event.shiftKey, event.altKey, event.defaultPrevented])</script>`),
  );
  expect(await agent.act('dblclick', 'Item')).toContain('+ dblclick,false,false,false');
  expect(await agent.act('rightclick', 'Item')).toContain('+ contextmenu,false,false,false');
  expect(await agent.act('click', 'Item', undefined, { modifiers: ['shift', 'Alt'] })).toContain(
    '+ click,true,true,false',
  );
});

test('drags with the pointer, to a place that is off screen', async ({ agent, site }) => {
  await agent.open(
    site.page(`<div id="card" style="cursor: grab; width: 80px" role="button">Card</div><div style="height: 2000px"></div>
      <section id="bin" aria-label="Bin" style="height: 100px"></section><script>let held, moves = 0;
      card.onpointerdown = (event) => { held = true; event.preventDefault() }; onpointermove = (event) => (moves += event.buttons);
      onpointerup = (event) => held && moves > 3 && event.target === bin && bin.append('Dropped')</script>`),
  );
  expect(await agent.act('drag', 'Card', 'Bin')).toMatch(/^changed[\s\S]*\+ Dropped/);
});

test('pastes into a grid and into a field, and copies, all without the clipboard', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<table id="grid" aria-label="Sheet" style="border-spacing: 9px"><tr><td>a1<td>b1<tr><td>a2<td>b2<tr><td>a3<td>b3</table>
      <textarea aria-label="Notes"></textarea><input type="password" aria-label="PIN" value="1"><script>let cell;
      grid.onmousedown = (event) => (cell = event.target);
      document.onpaste = (event) => {
        if (event.target.matches('textarea')) return;
        event.preventDefault();
        event.clipboardData.getData('text/plain').split('\\n').forEach((line, down) => line.split('\\t').forEach((text, across) =>
          (grid.rows[cell.parentNode.rowIndex + down].cells[cell.cellIndex + across].textContent = text)));
      }</script>`),
  );
  expect(await agent.act('paste', 'a2', '1\t2\n3\t4')).toMatch(/^changed[\s\S]*\+ 1 \| 2\n\+ 3 \| 4/);
  expect(await agent.act('copy', refNamed(page, 'Sheet'))).toContain(JSON.stringify('a1\tb1\n1\t2\n3\t4'));
  expect(await agent.act('paste', 'Notes')).toContain(`"Notes" = ${JSON.stringify('a1\tb1\n1\t2\n3\t4')}`);
  expect(await agent.refused('browser_act', { action: 'copy', target: 'PIN' })).toMatch(/^error not_allowed/);
});

test('a receipt names an uncaught error', async ({ agent, site }) => {
  await agent.open(site.page('<button onclick="order.total()">Pay</button>'));
  expect(await agent.act('click', 'Pay')).toMatch(
    /^no_effect .*threw an error\n.*\n! uncaught ReferenceError: order is not defined$/,
  );
});

test('waits for debounced suggestions, an animation and chained requests, but not for a stream', async ({
  agent,
  site,
}) => {
  site.route(
    '/stream',
    (_visit, response) => void response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: hi\n\n'),
  );
  await agent.open(
    site.page(`<input type="search" aria-label="City" oninput="clearTimeout(window.wait); wait = setTimeout(() => fetch('/api?ms=100').then(() => (out.textContent = 'Leeds')), 300)">
      <button onclick="this.animate({ marginLeft: '90px' }, 700).onfinish = () => (out.textContent = 'Slid')">Slide</button>
      <button onclick="fetch('/api/a?ms=400').then(() => fetch('/api/b?ms=400')).then(() => (out.textContent = 'Both'))">Chain</button>
      <button onclick="fetch('/stream'); new EventSource('/stream'); out.textContent = 'Live'">Stream</button><p id="out"></p>`),
  );
  expect(await agent.act('fill', 'City', 'Le')).toContain('+ Leeds');
  expect(await agent.act('click', 'Slide')).toContain('+ Slid');
  expect(await agent.act('click', 'Chain')).toContain('+ Both');
  expect(await agent.act('click', 'Stream')).toMatch(/^changed \| tab \d+\n.*\n\+ Live/);
});

test('reads and works frames inside shadow roots, and a scaled one', async ({ agent, site }) => {
  const frame = (name: string) =>
    `<iframe src="${site.page(`<button onclick="this.after('${name} hit')">${name}</button>`, 'localhost')}"></iframe>`;
  const page = await agent.open(
    site.page(`<div><template shadowrootmode="closed">${frame('One')}${frame('Two')}</template></div>
      <div style="margin-top: 1500px; transform: scale(0.5)">${frame('Three')}</div>`),
  );
  expect(page.match(/One|Two|Three/g)).toEqual(['One', 'Two', 'Three']);
  for (const name of ['Two', 'Three', 'One'])
    expect(await agent.act('click', refNamed(page, name))).toContain(`${name} hit`);
});

test('leaves out what a hand-made modal shuts off, but not what lies behind a cookie bar', async ({ agent, site }) => {
  await agent.open(
    site.page(`<p>Article</p><button onclick="modal.hidden = false">Open</button>
      <div role="dialog" aria-modal="true" style="position: fixed; bottom: 0; background: white">Cookies</div>
      <div id="modal" hidden><div style="position: fixed; inset: 0; background: #0008"></div>
      <div style="position: fixed; top: 30%; left: 30%; background: white">Sure? <button onclick="modal.hidden = true">No</button></div></div>`),
  );
  expect(await agent.look()).toMatch(/Article[\s\S]*Cookies/);
  expect(await agent.act('click', 'Open')).toMatch(/a modal opened\n.*\n\+ Sure\? @\d+ button "No"$/);
  expect(await agent.look()).toMatch(/modal shuts off the rest\n.*\nSure\? @\d+ button "No"$/);
  expect(await agent.act('click', 'No')).toContain('the modal closed');
});
