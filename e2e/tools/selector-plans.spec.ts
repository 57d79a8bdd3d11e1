import { type Browser, chromium, type Locator, type Page } from '@playwright/test';
import { findBrowser } from '../../host/browser/find-browser.ts';
import type { Agent } from '../support/agent.ts';
import { LEAN_FLAGS } from '../support/browser-flags.ts';
import { expect, test } from '../support/fixtures.ts';
import type { Site } from '../support/site.ts';

/** Tabsight makes the plans. Their code then runs under Playwright, in a browser of its own, on rebuilt pages. */

const PEOPLE = ['Ada Byron', 'Ada Byron Jr', 'Grace "Amazing" Hopper', "Tim O'Neil"];
const each = (items: string[], write: (item: string, index: number) => string) => items.map(write).join('');
const icon = (name: string) => `<button class="btn"><svg width="16" height="16"><use href="#${name}"/></svg></button>`;
const shadow = (tag: string, html: string) => `<${tag}><template shadowrootmode="open">${html}</template></${tag}>`;
const address = (id: string) =>
  each(['Email', 'City'], (name) => `<label for="${id}${name}">${name}</label><input id="${id}${name}">`) +
  '<label>Country <select><option>Peru<option>Chad</select></label><button class="primary">Save</button>';

const PAGES: Record<string, (site: Site) => string> = {
  'a table': () => `<header><a href="/">Home</a><input type="search" placeholder="Search people"></header>
    <table><tr><th>#<th>Name<th>Plan<th></tr>${each(
      PEOPLE,
      (name, n) => `<tr><td>${n + 1}<td>${name}<td>Pro<td><input type="checkbox" name="pick[${n}]">
        <button data-testid="row-${n}-edit">Edit</button>${icon('copy')}${icon('trash')}</tr>`,
    )}</table><footer><a href="/">Home</a><button data-cy="more">More</button></footer>`,
  forms: () => `<form aria-label="Shipping">${address('s')}</form><form><h2>Billing</h2>${address('b')}</form>
    <fieldset><legend>Speed</legend>${each(['Slow', 'Fast'], (name) => `<label><input type="radio" name="speed" value="${name}">${name}</label>`)}</fieldset>
    <div><span>Quantity</span><input id="qty"><span>Coupon</span><input id="coupon"><span>Notes</span><textarea></textarea></div>
    <p><input type="checkbox"> Gift wrap <input type="checkbox"> Insure it</p><input type="submit" value="Order">`,
  'nothing but divs': () => `<div class="grid">${each(
    ['Socks', 'Wool socks', 'Boots'],
    (name) => `<div class="card"><div class="title">${name}</div><div class="foot"><span>$5</span><input type="number">
      <button class="add">Add</button><div class="like" style="cursor:pointer">Like</div></div></div>`,
  )}</div><div>${each(['Terms', 'Privacy'], (name) => `<h3>${name}</h3><button>Read</button>`)}</div>
    <ul>${each(['Milk', 'Milk powder'], (name) => `<li>${name} <button>Done</button></li>`)}</ul>`,
  'shadow roots and frames': (site) => {
    const frame = (title: string, host?: string) =>
      `<iframe title="${title}" src="${site.page(marked('<label>Code <input></label><button>Send</button>'), host)}"></iframe>`;
    return `${each(PEOPLE, (name) => shadow('user-card', `<h3>${name}</h3><button>Follow</button>${icon('mail')}`))}
      ${each(['Draft', 'Final'], (name) => `<div><b>${name}</b>${shadow('x-button', '<button>Share</button>')}</div>`)}
      ${frame('Voucher')}${frame('Sign in', 'localhost')}<button>Send</button>`;
  },
};

/** Numbers the controls with an attribute that plans do not use, so that the test knows which is which. */
let lastMark = 0;
const marked = (html: string) =>
  html.replace(/<(?:a|button|input|select|textarea|div(?= class="like"))\b/g, (tag) => `${tag} mark="${++lastMark}"`);

/** Runs in the page. New classes, ids that trade places, and wrappers round elements and their content. */
function rebuild(seed: number) {
  let state = seed;
  const random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  const token = () => `x${random().toString(36).slice(2, 8)}`;
  const visit = (root: ParentNode) => {
    const elements = [...root.querySelectorAll('*')].filter((element) => !element.closest('head, svg, select'));
    const old = elements.map((element) => element.id).filter(Boolean);
    const ids = new Map(old.map((id, n) => [id, seed % 2 ? token() : old[(n + 1) % old.length]]));
    for (const element of elements) {
      element.className = token();
      for (const name of ['id', 'for'])
        if (element.hasAttribute(name)) element.setAttribute(name, ids.get(element.getAttribute(name)));
      if (element.shadowRoot) visit(element.shadowRoot);
      if (element.matches('html, body, tbody, tr, legend, iframe') || random() < 0.5) continue;
      const wrapper = document.createElement(element.matches('a, b, span, input, button, label') ? 'span' : 'div');
      if (element.matches('td, th, li')) {
        wrapper.append(...element.childNodes);
        element.append(wrapper);
      } else {
        element.replaceWith(wrapper);
        wrapper.append(element);
      }
    }
  };
  visit(document);
}

const planFor = async (agent: Agent, target: string) =>
  JSON.parse(await agent.must('browser_get_selector_plan', { target }));

function run(code: string, page: Page): Promise<Locator | undefined> {
  const finder = new Function(`${code}; return ${/function (\w+)/.exec(code)[1]}`)();
  return finder(page, 0).catch((error) => (/^No selector/.test(error.message) ? undefined : Promise.reject(error)));
}

const markFound = async (code: string, page: Page) => (await run(code, page))?.getAttribute('mark');

let browser: Browser;
test.beforeAll(async () => {
  browser = await chromium.launch({
    args: LEAN_FLAGS,
    executablePath: await findBrowser(process.env.TABSIGHT_BROWSER),
  });
});
test.afterAll(() => browser.close());

for (const [kind, write] of Object.entries(PAGES)) {
  test(`plans outlast rebuilds of ${kind}, and never settle on another element`, async ({ agent, site }) => {
    test.slow();
    const first = lastMark + 1;
    const html = write(site);
    const url = site.page(marked(html));
    await agent.open(url);
    const plans = new Map<string, string>();
    for (let mark = first; mark <= lastMark; mark++)
      plans.set(String(mark), (await planFor(agent, `css=[mark="${mark}"]`)).playwright);
    expect([...plans.values()].join()).not.toContain('mark');

    const page = await browser.newPage();
    const missed: string[] = [];
    const seeds = [7_001, 81_002, 930_003];
    for (const seed of seeds) {
      await page.goto(url);
      for (const frame of page.frames()) await frame.evaluate(rebuild, seed);
      for (const [mark, code] of plans) {
        const found = await markFound(code, page);
        if (found) expect(found, code).toBe(mark);
        else missed.push(code);
      }
    }
    expect(missed.length, missed.join('\n')).toBeLessThanOrEqual(0.05 * seeds.length * plans.size);

    // With its own element gone, every fallback of a plan gets its turn, and all must find nothing.
    for (const [mark, code] of plans) {
      const element = await (await run(code, page))?.elementHandle();
      const gap = await element?.evaluateHandle((node) => {
        const comment = new Comment();
        node.replaceWith(comment);
        return comment;
      });
      expect(await markFound(code, page), `${mark}: ${code}`).toBeUndefined();
      await gap?.evaluate((comment, node) => comment.replaceWith(node), element);
    }
    await page.close();
  });
}

test('a plan is scored data, and its code falls back along it', async ({ agent, site }) => {
  await agent.open(
    site.page('<label>Email <input data-testid="mail" name="email" id="r4" placeholder="you@"></label>'),
  );
  const { plan, playwright } = await planFor(agent, 'textbox "Email"');
  expect(plan).toEqual({
    version: 1,
    role: 'textbox',
    name: 'Email',
    frames: [],
    selectors: [
      { by: 'testId', attribute: 'data-testid', value: 'mail', score: 1 },
      { by: 'role', role: 'textbox', name: 'Email', score: 0.9 },
      { by: 'label', text: 'Email', score: 0.85 },
      { by: 'placeholder', text: 'you@', score: 0.8 },
      { by: 'css', css: 'input[name="email"]', score: 0.7 },
    ],
  });
  const page = await browser.newPage();
  await page.setContent('<input name="phone" mark="1"><label>Courriel <input name="email" mark="2"></label>');
  expect(await markFound(playwright, page)).toBe('2');
});

test('a row is known by its words, not by a number that passes to the next', async ({ agent, site }) => {
  const rows = (names: string[]) =>
    each(names, (name, n) => `<li><b>${name}</b><button data-testid="drop-${n}" mark="${name}">Drop</button></li>`);
  await agent.open(site.page(rows(['Ann', 'Bob', 'Cy'])));
  const { playwright } = await planFor(agent, 'css=[mark=Bob]');
  const page = await browser.newPage();
  await page.setContent(rows(['Bob', 'Cy']));
  expect(await markFound(playwright, page)).toBe('Bob');
  await page.setContent(rows(['Ann', 'Cy']));
  expect(await markFound(playwright, page)).toBeUndefined();
});

test('says what weakens a plan, and quotes no secret', async ({ agent, site }) => {
  await agent.open(
    site.page(`<button>Go</button><button mark="twin">Go</button>
      <div><template shadowrootmode="closed"><button>Hidden away</button></template></div>
      <input id="card" autocomplete="cc-number" value="4242424242424242"><input type="radio" aria-labelledby="use">
      <span id="use">Use <input aria-label="CVC" value="987"></span>`),
  );
  expect((await planFor(agent, 'css=[mark=twin]')).notes).toEqual([expect.stringContaining('by position')]);
  expect((await planFor(agent, 'button "Hidden away"')).notes).toEqual([expect.stringContaining('closed shadow root')]);
  for (const target of ['css=#card', 'css=[type=radio]']) {
    const { plan, playwright } = await planFor(agent, target);
    expect(JSON.stringify(plan) + playwright).not.toMatch(/4242|987/);
  }
});

test('the prompt teaches the method, where its tools are offered', async ({ agent, rig }) => {
  const name = 'write-robust-playwright-script';
  expect((await agent.client.listPrompts()).prompts).toMatchObject([{ name }]);
  const { messages } = await agent.client.getPrompt({ name, arguments: { task: 'renew a loan' } });
  expect(messages[0].content.text).toMatch(/renew a loan.*browser_get_selector_plan/s);
  await expect(agent.client.getPrompt({ name: 'other' })).rejects.toThrow('no prompt');
  const lean = await rig.connect(['--tools', 'browse']);
  expect((await lean.client.listPrompts()).prompts).toEqual([]);
  await lean.close();
});
