import { expect, refNamed, refsNamed, test } from '../support/fixtures.ts';

const SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><rect width="20" height="20"/></svg>';

test('picks the right suggestion from a list that opened under the resting pointer', async ({ agent, site }) => {
  // Like jQuery UI's, this list puts off its first highlight until the pointer really moves.
  await agent.open(
    site.page(`<button onclick="list.hidden = false" style="position: absolute; top: 40px; left: 20px">Open</button><p id="out" style="margin-top: 200px"></p>
      <ul id="list" role="listbox" hidden style="position: absolute; top: 20px; left: 0; width: 200px; padding: 0; line-height: 30px; background: white">
      <li role="option">Oslo<li role="option">Lima<li role="option">Pune</ul><script>let active, fresh = true;
      for (const item of list.children) item.onmouseenter = () => {
        if (fresh) document.addEventListener('mousemove', () => (active = item), { once: true });
        else active = item;
        if (fresh) out.textContent = 'Under the pointer';
        fresh = false;
      };
      list.onclick = () => (out.textContent = 'Chose ' + active.textContent)</script>`),
  );
  await agent.act('click', 'Open', undefined, { until: 'Under the pointer' });
  expect(await agent.act('click', 'Pune')).toContain('+ Chose Pune');
});

test('clicks an icon that has no size while its picture for hovering loads', async ({ agent, site }) => {
  const picture = (path: string, delayMs: number) =>
    site.route(
      path,
      (_, response) => void setTimeout(() => response.setHeader('content-type', 'image/svg+xml').end(SQUARE), delayMs),
    );
  await agent.open(
    site.page(`<style>.icon { display: inline-block; height: 20px; cursor: pointer; content: url(${picture('/flag.svg', 0)}) }
      .icon:hover { content: url(${picture('/flag-hover.svg', 150)}) }</style>
      <div onclick="out.append(event.target === this ? 'Row' : 'Icon')" style="height: 40px">A post <span class="icon"></span></div><p id="out"></p>`),
  );
  await expect.poll(() => agent.look()).toContain('"flag"');
  expect(await agent.act('click', refNamed(await agent.look(), 'flag'))).toMatch(/^changed.*\n.*\n\+ Icon$/);
});

test('clicks again if the button moves from under the press, but not if the press did the work', async ({
  agent,
  site,
}) => {
  await agent.open(
    site.page(`<input aria-label="Name" onblur="hint.hidden = false"><p id="hint" hidden style="height: 80px">Looks good</p>
      <p><button onclick="out.append('Saved')">Save</button></p>
      <p><button onmousedown="out.append('Raised'); this.style.marginLeft = 200 + this.offsetLeft + 'px'">Raise</button></p><p id="out"></p>`),
  );
  await agent.act('fill', 'Name', 'Mira');
  expect(await agent.act('click', 'Save')).toMatch(/\+ Saved$/);
  expect(await agent.act('click', 'Raise')).toMatch(/\+ SavedRaised$/m);
});

test('a menu that opens on the press is not pressed again', async ({ agent, site }) => {
  await agent.open(
    site.page(`<style>.menu p { display: none } .menu:focus-within p { display: block }
      .menu:focus-within [role=button] { pointer-events: none }</style>
      <input aria-label="Name"><p id="out"></p><input id="query" aria-label="Query">
      <p><button onmousedown="event.preventDefault(); query.focus(); out.append('Opened'); this.style.marginLeft = 200 + this.offsetLeft + 'px'">Find</button></p>
      <div class="menu"><div role="button" tabindex="0">More</div><p>Archive</p></div>`),
  );
  await agent.act('fill', 'Name', 'Mira');
  expect(await agent.act('click', 'Find')).toMatch(/\+ Opened$/m);
  expect(await agent.act('click', 'More')).toContain('+ Archive');
});

test('a chat whose times move on, a cart and a menu in another language keep their refs', async ({ agent, site }) => {
  const message = (text: string, at: number) => `<li>Ada <b>${at + 2}</b> min ago: ${text} <button>Like</button>`;
  const item = (name: string, at: number) => `<li>$<b>${at + 1}00</b> ${name} <button>More</button>`;
  const link = (name: string) => `<li><a href="/${name}" onclick="return !(out.textContent = pathname)">${name}</a>`;
  const page = await agent.open(
    site.page(`<button onclick="later()">Later</button><p id="out"></p><ul id="menu">${['Home', 'Shop', 'Help'].map(link).join('')}</ul>
      <ul id="chat">${['Lunch?', 'At noon', 'Bring cake'].map(message).join('')}</ul><ul>${['Socks', 'Hat', 'Scarf'].map(item).join('')}</ul>
      <script>function later() {
        for (const figure of document.querySelectorAll('b')) figure.textContent++;
        chat.insertAdjacentHTML('beforeend', '<li>Ada now: Here');
        menu.querySelectorAll('a').forEach((each, at) => (each.textContent = ['Start', 'Laden', 'Hilfe'][at]));
      }</script>`),
  );
  await agent.act('click', 'Later');
  const later = await agent.look();
  for (const name of ['Like', 'More']) expect(refsNamed(later, name)).toEqual(refsNamed(page, name));
  expect(await agent.act('click', refNamed(page, 'Shop'))).toContain('+ /Shop');
});

test('a ref stays with its record when a list gives the row to another', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<button onclick="first += 1; draw()">Down</button><button onclick="first += 20; draw()">Far</button>
      <button onclick="const row = list.firstChild; row.firstChild.textContent = 'Parcel 99'; list.append(row)">Turn</button><p id="out"></p>
      <div id="list">${'<div><h3></h3><button>Open</button></div>'.repeat(4)}</div><script>let first = 1;
      const draw = () => [...list.children].forEach((row, at) => (row.firstChild.textContent = 'Parcel ' + (first + at)));
      list.onclick = ({ target }) => (out.textContent = 'Opened ' + target.previousSibling.textContent);
      draw()</script>`),
  );
  const refused = (target: string) => agent.refused('browser_act', { action: 'click', target });
  const [one, two] = refsNamed(page, 'Open');
  await agent.act('click', 'Down');
  expect(await agent.act('click', two)).toContain('+ Opened Parcel 2');
  expect(await refused(one)).toMatch(/^error stale_ref/);

  await agent.act('click', 'Far');
  const [top, second] = refsNamed(await agent.look(), 'Open');
  await agent.act('click', 'Turn');
  expect(await refused(top)).toMatch(/^error stale_ref/);
  expect(await agent.act('click', second)).toContain('+ Opened Parcel 23');
});

test('counters, toggles and rows with live figures keep their refs', async ({ agent, site }) => {
  const row = (name: string) =>
    `<tr><td>${name}<td class="price">1<td><button onclick="for (const cell of document.querySelectorAll('.price')) cell.textContent++">Watch ${name}</button>`;
  const page = await agent.open(
    site.page(`<ul><li><button onclick="this.textContent = this.textContent === 'Play' ? 'Pause' : 'Play'">Play</button>
      <li><button onclick="this.textContent++">7</button><li><button>8</button></ul>
      <table>${['Tin', 'Zinc', 'Lead'].map(row).join('')}</table>`),
  );
  const [play, count, watch] = ['Play', '7', 'Watch Zinc'].map((name) => refNamed(page, name));
  const steps = [play, count, watch, play, count, watch].map((target) => ({ action: 'click', target }));
  const receipt = await agent.must('browser_act', { steps });
  expect(receipt).toContain(`~ ${count} button "9"`);
  expect(receipt).toContain(`~ Zinc | 3 | ${watch} button`);
});

test('drops a box on the middle of its goal, though the box itself covers that', async ({ agent, site }) => {
  await agent.open(
    site.page(`<div role="button" style="position: absolute; left: 0; top: 0; width: 200px; height: 200px">Tray</div>
      <div id="box" role="button" style="position: absolute; left: 70px; top: 70px; width: 80px; height: 80px">Box</div>
      <p id="out" style="margin-top: 220px"></p><script>
      onpointermove = ({ buttons, x, y }) => buttons && Object.assign(box.style, { left: x - 40 + 'px', top: y - 40 + 'px' });
      onpointerup = ({ x, y }) => (out.textContent = 'At ' + [x, y])</script>`),
  );
  expect(await agent.act('drag', 'Box', 'Tray')).toContain('+ At 100,100');
});

test('tells apart fields that have no label', async ({ agent, site }) => {
  const page = await agent.open(
    site.page(`<div><textarea></textarea></div><div><input></div>
      <div><input name="q1"><div>Family name</div></div><div><input name="zip"><div role="alert">Too short</div></div>`),
  );
  expect(page).toMatch(/textbox "" multiline\n@\d+ textbox ""\n@\d+ textbox "Family name"\n.*\n@\d+ textbox "zip"/);
});
