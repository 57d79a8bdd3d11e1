import { Command } from 'commander';
import { fail } from '../../../shared/failure.ts';
import { DEPTHS, RESEARCH_FORMATS, type ResearchEvent, SOURCE_NAMES } from '../../../shared/research.ts';
import { research as tool } from '../../../shared/tools/research.ts';
import { parseArguments } from '../../../shared/tools/schema.ts';
import { costOf, inFormat } from '../../research/answer/write.ts';
import { whyNotGemini } from '../../store/gemini.ts';
import { createDispatcher } from '../../tools/dispatcher.ts';
import { repeated } from '../flag-values.ts';
import { print } from '../output.ts';
import { addSettingFlags, settingsOf, withSession } from '../with-session.ts';

interface Flags {
  prompt?: string;
  depth?: string;
  maxShards?: string;
  maxIterations?: string;
  scope?: string[];
  outputFormat?: string;
  json?: boolean;
}

function report(event: ResearchEvent): void {
  const shards = event.type === 'plan' ? event.shards : [];
  print(
    [event.text, ...shards.map(({ id, source, query }) => `  ${id}. ${source}: ${query}`)].join('\n'),
    process.stderr,
  );
}

export const researchCommand = (): Command =>
  addSettingFlags(
    new Command('research')
      .description('Answer a question from many sources, with checked citations')
      .argument('[question...]', 'The question, in plain words')
      .option('--prompt <text>', 'The same, as a flag')
      .option('--depth <depth>', `${DEPTHS.join(', ')} (default: standard)`)
      .option('--scope <sources>', `Some of ${SOURCE_NAMES.join(', ')}`, repeated)
      .option('--max-shards <count>', 'The most queries in a round')
      .option('--max-iterations <count>', 'The most rounds')
      .option('--output-format <format>', `${RESEARCH_FORMATS.join(', ')} (default: markdown)`)
      .option('--json', 'The same as --output-format json'),
  ).action(async (words: string[], flags: Flags, command: Command) => {
    const { prompt = words.join(' '), depth, scope, maxShards, maxIterations, json } = flags;
    if (!prompt || (words.length && flags.prompt))
      fail('invalid_argument', 'Give the question once.', 'For example: tabsight research "Who maintains curl?"');
    const outputFormat = json ? 'json' : flags.outputFormat;
    const request = parseArguments(tool, { prompt, depth, scope, maxShards, maxIterations, outputFormat });
    const settings = await settingsOf(command);
    const { research } = await import('../../research/research.ts');
    await withSession(settings, { clientName: 'command line', orLaunch: true }, async (session) => {
      const result = await research(request, { session, settings, createDispatcher }, report);
      process.exitCode = Number(!result.claims.length);
      print(inFormat(result, request.outputFormat));
      const kept = result.folder ? `; the pages are in ${result.folder}` : '';
      const gemini = (!result.model && whyNotGemini(settings)) || [];
      print([...result.notes, gemini, costOf(result) + kept].flat().join('\n'), process.stderr);
    });
  });
