import { expect, test } from 'vitest';
import type { RecordedStep } from '../../../shared/recording.ts';
import { PageText } from '../replay/texts.ts';
import { checkOf, lacking } from '../replay/verify.ts';
import { bindFlow, valuesFor } from './bind.ts';
import { compileFlow } from './compile.ts';
import { act, at, click, fill, planOf, SITE } from './fixtures.ts';

const compile = (steps: RecordedStep[], goal?: string) => compileFlow({ start: `${SITE}/cart`, steps }, goal);
const defaults = (steps: RecordedStep[], goal?: string) =>
  Object.fromEntries(compile(steps, goal).parameters.map((each) => [each.name, each.default]));
function bound(steps: RecordedStep[], goal: string | undefined, values: Record<string, string>) {
  const flow = compile(steps, goal);
  // biome-ignore lint/suspicious/noExplicitAny: tests reach into steps of any kind
  return bindFlow(flow, valuesFor(flow, values)) as any[];
}

test('entered values are named after their fields, and only a long one is shared', () => {
  const steps = [
    ...[fill('E-mail *', 'mira@example.test'), fill('Confirm e-mail', 'mira@example.test')],
    ...[fill('Adults', '1'), fill('Rooms (max. 4)', '1'), fill('Rooms', '3'), fill('Note', ''), fill('Họ tên', 'An')],
    act('select', planOf('combobox', ''), 'Pro'),
    act('press', undefined, 'Enter'),
  ];
  expect(defaults(steps)).toEqual({
    e_mail: 'mira@example.test',
    adults: '1',
    rooms: '1',
    rooms_2: '3',
    họ_tên: 'An',
    option: 'Pro',
  });
  expect(bound(steps, undefined, { 'E Mail': 'jo@x.test' }).map(({ value }) => value)).toEqual([
    ...['jo@x.test', 'jo@x.test', '1', '1', '3', '', 'An', 'Pro', 'Enter'],
  ]);
});

test('a row that the goal names is a parameter, and no selector is kept that would ignore it', () => {
  const plan = planOf('button', 'Remove', 'Lentils', { by: 'css', css: '#remove-3', score: 0.4 });
  expect(compile([click(plan)], 'Remove the lentils.').goal).toBe('Remove the {{item}}.');
  const [step] = bound([click(plan)], 'Remove the lentils.', { item: 'green tea' });
  expect(step.plan.selectors.map(({ within }: { within: { text: string } }) => within.text)).toEqual([
    ...['green tea', 'Green tea', 'Green Tea', 'GREEN TEA'],
  ]);
  expect(step.like).toEqual({ role: 'button', name: 'Remove', rowHas: 'green tea' });
});

test('a number goes into selectors, addresses and checks, each in its own quoting', () => {
  const plan = planOf(
    ...(['link', 'Parcel 087', undefined] as const),
    { by: 'css', css: 'a[href="/parcel/087"]', score: 0.7 },
    { by: 'xpath', xpath: '//a[normalize-space()="Parcel 087"]', score: 0.4 },
  );
  const steps: RecordedStep[] = [
    click(plan, at('/parcel/087', 'navigated', 'Parcel 087', 'In transit')),
    { kind: 'open', url: `${SITE}/label/087?087=a+087` },
  ];
  expect(defaults(steps, 'open parcel 087')).toEqual({ parcel: '087' });
  const [link, label] = bound(steps, 'open parcel 087', { parcel: '1"/&' });
  expect(link.plan.selectors).toMatchObject([
    { name: 'Parcel 1"/&' },
    { css: 'a[href="/parcel/1\\"/&"]' },
    { xpath: `//a[normalize-space()=concat("Parcel 1", '"', "/&")]` },
  ]);
  expect(link.expect).toMatchObject({ url: `${SITE}/parcel/*`, shows: ['1"/&'], texts: [] });
  expect(label.url).toBe(`${SITE}/label/1%22%2F%26?087=a%201%22%2F%26`);
});

test("a verb, a form's button and a value that a label happens to hold are no parameters of a target", () => {
  expect(defaults([click(planOf('button', 'Archive'))], 'Open it and archive it')).toEqual({});
  const steps = [fill('Title', 'test'), fill('Test notes', 'none yet'), click(planOf('button', 'Run test'))];
  expect(bound(steps, 'start a run test', { title: 'x' }).map(({ plan }) => plan.name)).toEqual([
    'Title',
    'Test notes',
    'Run test',
  ]);
});

test('an address that comes before the row gets the value too', () => {
  const steps: RecordedStep[] = [
    { kind: 'open', url: `${SITE}/find?q=lentils` },
    click(planOf('button', 'Add', 'Lentils')),
  ];
  expect(bound(steps, 'add lentils', { item: 'green tea' })[0].url).toBe(`${SITE}/find?q=green%20tea`);
});

test('braces in a page or a value stay text', () => {
  const steps = [fill('Body', 'Hi'), click(planOf('button', 'Insert {{body}}'))];
  expect(bound(steps, undefined, { body: '{{body}} $&' })).toMatchObject([
    { value: '{{body}} $&' },
    { plan: { name: 'Insert {{body}}' } },
  ]);
});

test('a password leaves a name, and neither its value nor the goal that may hold it', () => {
  const flow = compile([fill('User', 'mira'), fill('Password', 'hunter2!')], 'sign in as mira with hunter2!');
  expect(flow.steps[1]).toMatchObject({ kind: 'secret', secret: 'shop-test-password', origin: SITE });
  expect(JSON.stringify(flow)).not.toContain('hunter2');
});

test('values are refused before any step: unknown, empty where they choose, or too long', () => {
  const steps = [click(planOf('button', 'Edit', 'Lentils')), act('type', planOf('textbox', 'Note'), 'dry')];
  const refusal = (values: Record<string, string>) => () => bound(steps, 'edit the lentils', values);
  expect(refusal({ nose: 'x' })).toThrow('no parameter "nose"');
  expect(refusal({ item: ' ' })).toThrow('cannot be empty');
  expect(refusal({ note: 'x'.repeat(2_001) })).toThrow('Step 2');
});

function holds(recorded: string[], page: string, { before = 'Shop', path = '/orders/77' } = {}) {
  const steps = [fill('Name', 'Mira'), click(planOf('button', 'Send'), at('/orders/12', 'navigated', ...recorded))];
  const [, step] = bound(steps, undefined, { name: 'Jo Li' });
  return !lacking(checkOf(step, new PageText(before)), SITE + path, page).length;
}

test.each([
  [['Order A-1042 ships on Monday, 3 March 2031.'], 'Order ZK-9 ships on Friday, 21 June 2032.'],
  [['Thank you, Mira!'], '# Thank you, Jo Li!\nMore'],
  [['Cart: 1 item'], 'Cart: 12 items'],
  [['Total $1,204.50'], 'Total | $3.00'],
  [['Saved'], '+ Saved @12 button "Undo"'],
  [['Read the terms before 5 pm'], 'Read the @4 "terms" before 11 am'],
  [['Placed', 'We will write', 'Kettle'], 'Placed\nWe will write\nToaster'],
  [['订单 12 已提交'], '订单 345 已提交'],
])('the outcome %j is seen in %j', (recorded, page) => expect(holds(recorded, page)).toBe(true));

test.each([
  [['Saved'], 'Not saved'],
  [['Order 12 confirmed'], 'Order 13 not confirmed'],
  [['Thank you, Mira!'], 'Thank you, Mira!'],
  [['Order status', 'Placed'], 'Order status\nDeclined'],
  [['Shop', 'Placed'], 'Shop\nDeclined'],
  [['Mira was added'], '@3 textbox "Log" = "Jo Li was added"'],
])('the outcome %j is not seen in %j', (recorded, page) => expect(holds(recorded, page)).toBe(false));

test('the right words at the wrong address are no outcome', () => {
  expect(holds(['Placed'], 'Placed', { path: '/login' })).toBe(false);
});

test("a site's own search is checked by its address, since its results are data", () => {
  const steps = [
    act('fill', planOf('searchbox', 'Search'), 'otters'),
    act('press', undefined, 'Enter', at('/search?q=otters', 'navigated', 'Sea otters')),
    click(planOf('link', 'Sea otters'), at('/wiki/enhydra', 'navigated', 'Sea otters', 'They float')),
  ];
  const [, search, result] = bound(steps, undefined, { search: 'badgers' });
  expect(search.expect).toMatchObject({ url: `${SITE}/search`, texts: [] });
  expect(result).toMatchObject({ like: { nameHas: 'badgers' }, expect: { url: `${SITE}/wiki/*`, shows: ['badgers'] } });
});
