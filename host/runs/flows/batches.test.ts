import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type FailureCode, fail } from '../../../shared/failure.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Settings } from '../../store/setting-table.ts';
import type { RunContext } from '../context.ts';
import { compileFlow } from './compile.ts';
import { act, fill, SITE } from './fixtures.ts';
import { type RowsOptions, runFlowRows } from './rows.ts';
import { rowsToCsv } from './rows-csv.ts';
import { saveFlow } from './save.ts';
import { readSheet } from './sheet.ts';

let settings: Settings;
let typed: string[];
/** The failure that typing a value meets. */
let faults: Record<string, FailureCode>;

beforeEach(async () => {
  settings = { home: mkdtempSync(join(tmpdir(), 'flows-')), llmProvider: 'none' } as Settings;
  [typed, faults] = [[], {}];
  await saveFlow(settings, { name: 'say', recording: { start: SITE, steps: [act('type', undefined, 'hello')] } });
});
afterEach(() => rmSync(settings.home, { recursive: true }));

async function dispatch(_tool: string, args: unknown) {
  const { value } = args as { value?: string };
  if (value) typed.push(value);
  if (value && faults[value]) fail(faults[value], 'No.', 'None.');
  return { data: { tab: 1, url: SITE, title: '', text: '', notes: [], outcome: 'changed' } };
}

async function run(values: string, options: RowsOptions = {}) {
  const context = { settings, createDispatcher: () => dispatch } as unknown as RunContext;
  const { rows } = await runFlowRows(context, 'say', ['text', ...values].join('\n'), { source: 'file', ...options });
  return rows.map(({ status }) => status).join(' ');
}

test('Stop ends a batch, and its row is run again only when asked', async () => {
  faults = { b: 'rejected', c: 'stopped' };
  expect(await run('abcd')).toBe('done failed unknown not_run');
  faults = {};
  expect(await run('abcd')).toBe('done failed unknown done');
  expect(await run('abcd', { retry: ['failed'] })).toBe('done done unknown done');
  expect(await run('abcd', { retry: ['unknown'] })).toBe('done done done done');
  expect(typed.join('')).toBe('abcdbc');
});

test('a refusal ends a batch, and so do five failures in a row', async () => {
  faults = { a: 'refused', b: 'rejected' };
  expect(await run('ac')).toBe('failed not_run');
  expect(await run('bbbbbc')).toBe('failed failed failed failed failed not_run');
});

test('rows are known by their values, through edits, twins and half a line in the journal', async () => {
  await run('aab');
  const folder = join(settings.home, 'batches');
  appendFileSync(join(folder, readdirSync(folder)[0] ?? ''), '{"key":"12');
  await run('cbaaa');
  await run('cbaaa');
  expect(typed.join('')).toBe('aabca');
  await run('ab', { restart: true });
  await run('abc');
  expect(typed.join('')).toBe('aabcaabc');
});

test("a later release's journal is not guessed at", async () => {
  await run('a');
  const folder = join(settings.home, 'batches');
  appendFileSync(join(folder, readdirSync(folder)[0] ?? ''), '{"version":2}\n');
  await expect(run('ab')).rejects.toThrow('later release');
  expect(typed).toEqual(['a']);
});

const flow = compileFlow({ start: SITE, steps: [fill('Full name', 'Mira'), fill('City', 'Turku')] });
const sheet = (text: string) => readSheet(text, flow, new Map()).map(({ values }) => values);

test.each([
  'full_name,city\n"Li, Jo",Åbo\n',
  '\ufeff"Full Name";CITY\r\nLi, Jo;Åbo\r\n;\r\n',
  'city\tfullName\tremark\rÅbo\t Li, Jo \tx',
  'sep=;\nGuests; by city\n\nfull name;city;\nLi, Jo;Åbo;\nfull name;city;\n',
])('%j reads like a clean file', (text) => expect(sheet(text)).toEqual([{ full_name: 'Li, Jo', city: 'Åbo' }]));

test.each([
  ['full_name,city\nLi, Jo,Åbo', 'line 2 has 3'],
  ['full_name,town\nJo,Åbo', '"town" names no parameter, and no column gives city'],
  ['city,City\na,b', 'gives city a column'],
  ['full_name,city,kg\n,,kg\nJo,Åbo,2', 'Line 2 seems to hold units'],
  ['full_name,city,kg\nJo,Åbo,2\nTotal,,2', 'Line 3 seems to hold totals'],
  ['Jo,Åbo', 'No line of the file is a header'],
  ['city\n"Åbo', 'not CSV'],
  ['city\n\ufffdbo', 'not UTF-8'],
  ['city\n', 'no row'],
  [`city\n${'x\n'.repeat(LIMITS.flowRows + 1)}`, 'over 10000 rows'],
])('an unclear file is refused: %#', (text, cause) => expect(() => sheet(text)).toThrow(cause));

test('results keep formulas text, and no column takes the name of a given one', () => {
  const data = [{ tool: 'browser_extract_structured', url: '', title: '', data: { price: 3, url: '@x' } }] as const;
  expect(rowsToCsv([{ row: 1, cells: { status: '=1+1' }, status: 'done', data: [...data] }])).toBe(
    "status,price,_url,_status,error,url\r\n'=1+1,3,'@x,done,,\r\n",
  );
});
