import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { getDomain } from 'tldts';
import { z } from 'zod';
import { chancesOf, describe } from '../../shared/reading/content/model.ts';
import { outlineOf } from '../../shared/reading/content/outline.ts';
import { reduceToContent } from '../../shared/reading/content/reduce.ts';
import { placeBlocks } from '../../shared/reading/content/setting.ts';
import { writeModel } from '../../shared/reading/content/stored.ts';
import { writeContent } from '../../shared/reading/write.ts';
import { labelsOf, wordF1 } from './labels.ts';
import { restore, seePages, unzip } from './pages.ts';
import { foldsOf, train } from './train.ts';

const FOLDS = 5;
const WEIGHTS = join(import.meta.dirname, '../../shared/reading/content/weights.json');
const Truths = z.record(z.string(), z.object({ url: z.string().nullish(), type: z.string(), text: z.string() }));

const command = new Command('npm run train:content --')
  .description('Trains the model of main content, and writes its weights')
  .argument('<folder>', 'holds pages/ID.html.gz, and truth.json.gz with the url, type and text of each ID')
  .option('--validate', 'write nothing, and print word F1 cross-validated by site')
  .parse();
const [folder = ''] = command.args;

const truths = Truths.parse(JSON.parse(unzip(folder, 'truth.json.gz')));
const seen = await seePages(folder, Object.keys(truths));
const samples = Object.entries(truths).map(([id, { url, type, text }]) => {
  const { body, article } = restore(seen.get(id) ?? '');
  const page = placeBlocks(outlineOf(body, article));
  const labels = labelsOf(
    page.blocks.map((block) => block.text),
    text,
  );
  return { site: getDomain(url ?? '') ?? id, type, text, page, described: describe(page), labels };
});

if (command.opts().validate) {
  const scores = new Map<string, number[]>();
  for (const { held, rest } of foldsOf(samples, FOLDS)) {
    const model = train(rest);
    for (const { page, described, type, text } of held) {
      const root = reduceToContent(page, chancesOf(model, page, described), false);
      const score = wordF1(writeContent(root, 'text', ''), text);
      for (const kind of ['all', type]) scores.set(kind, [...(scores.get(kind) ?? []), score]);
    }
  }
  for (const [kind, some] of scores)
    console.log(
      `${kind}: ${(some.reduce((sum, score) => sum + score) / some.length).toFixed(3)} on ${some.length} pages`,
    );
} else writeFileSync(WEIGHTS, writeModel(train(samples)));
