/**
 * Accuracy and model calls on many pages of a few shops. The model is the one that the environment names.
 * Usage: npm run bench:templates -- FOLDER [--ways none,plain,pipeline] [--schema usual|unusual] [--pages N]
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { z } from 'zod';
import { modelFor } from '../../host/models/choose.ts';
import { loadSettings } from '../../host/store/settings.ts';
import { type Agent, startAgent } from '../support/agent.ts';
import { makeHome } from '../support/home.ts';
import { startSite } from '../support/site.ts';
import { printTable } from './measuring.ts';

const FIELDS = ['model', 'manufacturer', 'price'] as const;
type Truth = { site: string; url: string } & Record<(typeof FIELDS)[number], string[]>;
type Result = { truth: Truth; values: unknown[]; calls: number };

/** Both ask for `FIELDS`, in order. The unusual one has no word that Tabsight knows, so it needs the model. */
const SCHEMAS = {
  usual: z.object({
    model: z.string().describe("The camera's full name as the page gives it"),
    manufacturer: z.string().describe('The company that makes it'),
    price: z.number().describe('What it sells for now'),
  }),
  unusual: z.object({
    camera: z.string().describe('Which camera is sold here'),
    company: z.string().describe('Who builds the camera'),
    dollars: z.number().describe('How much the buyer pays'),
  }),
};
const SEALED = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const PLAIN_CHARS = 2_000;
const LEARNING_PAGES = 5;
const PATIENT = { timeout: 1_800_000 };

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ways: { type: 'string', default: 'none,plain,pipeline' },
    schema: { type: 'string', default: 'usual' },
    pages: { type: 'string', default: 'Infinity' },
  },
});
const folder = z.string('Give the folder that holds truth.json.gz and pages/.').parse(positionals[0]);
const schema = SCHEMAS[z.enum(['usual', 'unusual']).parse(flags.schema)];
const unzip = (...path: string[]): Buffer => gunzipSync(readFileSync(join(folder, ...path)));
const truths = Object.entries<Truth>(JSON.parse(unzip('truth.json.gz').toString()));
const shops = [...new Set(truths.map(([, { site }]) => site))];

async function byTool(agent: Agent): Promise<Omit<Result, 'truth'>> {
  const { text } = await agent.call('browser_extract_structured', { schema: z.toJSONSchema(schema) }, PATIENT);
  const { data, modelCalls, notes } = JSON.parse(text);
  if (notes) console.error(notes.join('\n'));
  return { values: Object.values(data), calls: modelCalls };
}

async function byPlainPrompt(agent: Agent): Promise<Omit<Result, 'truth'>> {
  const page = JSON.parse(await agent.must('browser_get_content', { format: 'text', scope: 'page' }));
  const model = await modelFor(await loadSettings());
  if (!model) throw new Error('The plain prompt needs a model; set OLLAMA_MODEL.');
  const fields = Object.entries(schema.shape).map(([name, { description }]) => `${name}: ${description}`);
  const prompt = `${page.title}\n${page.content.slice(0, PLAIN_CHARS)}\n\nFields:\n${fields.join('\n')}`;
  const { value } = await model.ask<object>({ system: 'Extract the fields from the web page.', prompt, schema });
  return { values: Object.values(value), calls: 1 };
}

async function measure(way: string): Promise<Result[][]> {
  const [home, site] = [await makeHome(), await startSite()];
  const named = Object.entries(process.env).filter(([name]) => /^(?:OLLAMA|LLM)_|^TABSIGHT_MODEL/.test(name));
  const env = way === 'pipeline' ? { LLM_PROVIDER: 'ollama', ...Object.fromEntries(named) } : {};
  const agent = await startAgent(home, ['--headless', '--no-jobs'], env);
  const results = shops.map((): Result[] => []);
  try {
    for (const [id, truth] of truths) {
      const own = results[shops.indexOf(truth.site)];
      if (own.length >= Number(flags.pages)) continue;
      const { pathname, search } = new URL(truth.url);
      site.route(
        pathname,
        (_, response) =>
          void response.setHeader('content-security-policy', SEALED).end(unzip('pages', `${id}.html.gz`)),
      );
      await agent.must('browser_navigate', {
        url: site.url(pathname + search, `${truth.site}.localhost`),
        observe: false,
      });
      const result = await (way === 'plain' ? byPlainPrompt : byTool)(agent);
      console.error(way, id, JSON.stringify(result));
      own.push({ truth, ...result });
    }
    return results;
  } finally {
    await agent.close();
    site.close();
    home.remove();
  }
}

/** A wrong value is both a false one and a miss. */
function f1(results: Result[], at: number): number {
  const plain = (value: unknown): unknown =>
    FIELDS[at] === 'price'
      ? Number(`${value}`.replace(/[^\d.]/g, ''))
      : `${value}`.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const given = results.filter(({ values }) => values[at] !== null);
  const right = given.filter(({ values, truth }) => truth[FIELDS[at]].map(plain).includes(plain(values[at])));
  return (2 * right.length) / (given.length + results.filter(({ truth }) => truth[FIELDS[at]].length).length);
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const rows = [];
for (const way of z.array(z.enum(['none', 'plain', 'pipeline'])).parse(flags.ways.split(','))) {
  const results = await measure(way);
  const scores = FIELDS.map((_, at) => mean(results.map((own) => f1(own, at))));
  const later = results.flatMap((own) => own.slice(LEARNING_PAGES));
  rows.push([
    way,
    results.flat().length,
    ...[...scores, mean(scores)].map((score) => score.toFixed(2)),
    results.flat().reduce((sum, { calls }) => sum + calls, 0),
    `${later.filter(({ calls }) => !calls).length} of ${later.length}`,
  ]);
}
printTable(['', 'Pages', ...FIELDS, 'Mean F1', 'Model calls', 'Later pages with no call'], rows);
