import { randomInt } from 'node:crypto';
import { saveFlow } from '../../host/runs/flows/save.ts';
import { loadSettings } from '../../host/store/settings.ts';
import type { Outcome } from '../../shared/page-model.ts';
import type { RecordedStep, Recording } from '../../shared/recording.ts';
import type { ActionName } from '../../shared/tools/step.ts';
import { type Agent, refNamed } from './agent.ts';
import type { Home } from './home.ts';
import type { Site } from './site.ts';

const GOODS = ['Lentils', 'Rice', 'Rice cakes', 'Green tea 100 g'];

/** A shop in two designs, which share their words and nothing else. */
export function flowShop(site: Site) {
  const shop = {
    design: 1,
    /** The name of the button that orders. */
    order: 'Place order',
    /** What the site does with an order. */
    answer: 'accept' as 'accept' | 'decline' | 'ignore',
    orders: [] as Record<string, string>[],
    /** Called with each order, before the site answers. */
    onOrder: async (_order: Record<string, string>) => {},
    start: site.url('/goods'),
  };
  const page = (title: string, body: string) =>
    shop.design === 1
      ? `<!doctype html><title>${title}</title><header class="top">Corner shop</header><main class="page">${body}</main>`
      : `<!doctype html><title>${title}</title><div class="x9"><div class="k2"><div>${body}</div></div><p>Corner shop</p></div>`;

  site.route('/goods', () => {
    const choose = (good: string, at: number) =>
      `<button id="pick-${at}" onclick="location = '/order?good=${encodeURIComponent(good)}'">Choose</button>`;
    const rows =
      shop.design === 1
        ? `<table class="goods">${GOODS.map((good, at) => `<tr class="row"><td>${good}<td>${choose(good, at)}`).join('')}</table>`
        : GOODS.toReversed()
            .map(
              (good, at) =>
                `<div class="c7"><div><span>${choose(good, at)}</span></div><div><b>${good}</b></div></div>`,
            )
            .join('');
    return page('Goods', `<h1>Goods</h1>${rows}`);
  });
  site.route('/order', ({ query }) => {
    const options = '<option>Post<option>Courier<option>Pick-up';
    const fields =
      shop.design === 1
        ? `<label class="f">Full name <input name="name" data-testid="name"></label>
           <label class="f">Email <input name="email" type="email"></label>
           <label class="f">Delivery <select name="delivery">${options}</select></label>
           <label><input type="checkbox" name="wrap"> Gift wrap</label>`
        : `<div class="q1"><input id="r4" type="checkbox" name="wrap"><label for="r4">Gift wrap</label></div>
           <div class="q1"><div><label for="r3">Delivery</label></div><select id="r3" name="delivery">${options}</select></div>
           <div class="q1"><div><label for="r2">Email</label></div><input id="r2" name="email"></div>
           <div class="q1"><div><label for="r1">Full name</label></div><input id="r1" name="name"></div>`;
    const type = shop.answer === 'ignore' ? 'button' : 'submit';
    return page(
      'Order',
      `<h1>Your details</h1><form method="post" action="/orders"><input type="hidden" name="good" value="${query.get('good')}">
       ${fields}<button type="button">Delete my account</button><button type="button">Help</button>
       <button type="${type}"><span>${shop.order}</span></button></form>`,
    );
  });
  site.route('/orders', async ({ body }) => {
    const order = Object.fromEntries(new URLSearchParams(body));
    const name = order.name.replaceAll('<', '&lt;');
    if (shop.answer === 'decline' || name === 'Nobody')
      return page('Order', `<h1>Your order</h1><p>Sorry, ${name}: order 17 is not confirmed.</p>`);
    shop.orders.push(order);
    await shop.onOrder(order);
    const day = new Date(2030, randomInt(12), 1 + randomInt(28)).toLocaleDateString('en', { dateStyle: 'full' });
    return page(
      'Order',
      `<h1>Your order</h1><p>Thank you, ${name}. Order A-${randomInt(1e6)} is confirmed.</p><p>It ships on ${day}.</p>`,
    );
  });
  return shop;
}

/** An action, the name of its control (and the text of its row), and its value. */
export type Move = [action: ActionName, target?: string | [name: string, row: string], value?: string];

export const ORDER_GOAL = 'Order the lentils for Mira Voss';
export const ORDER_MOVES: Move[] = [
  ['click', ['Choose', 'Lentils']],
  ['fill', 'Full name', 'Mira Voss'],
  ['fill', 'Email', 'mira@example.test'],
  ['select', 'Delivery', 'Courier'],
  ['check', 'Gift wrap'],
  ['click', 'Place order'],
];

/** Does moves through a client, and records them as a run does: real plans, and what the receipts said. */
export async function recorderOn(agent: Agent, home: Home) {
  const settings = await loadSettings({ home: `${home.path}/.tabsight` });
  const json = async (name: string, args: object) => JSON.parse(await agent.must(name, args));

  async function record(start: string, moves: Move[]): Promise<Recording> {
    await agent.open(start);
    const steps: RecordedStep[] = [];
    let page = { url: start, title: '' };
    for (const [action, named, value] of moves) {
      const [name, text] = [named].flat();
      const target = name && refNamed(await agent.must('browser_find_targets', { name, text }), name);
      const plan = target ? (await json('browser_get_selector_plan', { target })).plan : undefined;
      const [head, _label, ...lines] = (await agent.act(action, target, value)).split('\n');
      const outcome = head.split(' ')[0] as Outcome;
      if (outcome === 'navigated') page = await json('browser_get_content', {});
      const appeared = lines
        .filter((line) => outcome !== 'dialog' && line && !/@\d|^- /.test(line))
        .map((line) => line.replace(/^(?:[+~] )?(?:#+ )?/, ''));
      steps.push({ kind: 'act', action, plan, value, after: { outcome, url: page.url, title: page.title, appeared } });
    }
    return { start, steps };
  }

  const save = async (name: string, start: string, moves: Move[], goal?: string) =>
    saveFlow(settings, { name, goal, recording: await record(start, moves) });
  return { settings, record, save };
}
