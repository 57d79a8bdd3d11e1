import { extname } from 'node:path';
import { Command, Option } from 'commander';
import { TEMPLATE_NAMES } from '../../../shared/extraction.ts';
import { describeFailure, fail, hasCode, toFailure } from '../../../shared/failure.ts';
import { counted } from '../../../shared/text.ts';
import { extractStructured } from '../../../shared/tools/extract-structured.ts';
import type { ExtractRequest } from '../../extract/structured/call.ts';
import { parseJson } from '../../store/files.ts';
import { deadlineFor, type ToolContext } from '../../tools/handler.ts';
import { navigate } from '../../tools/navigate.ts';
import { FORMATS, type Format, formatResults, inFlags, type PageResult, shortfallOf } from '../extract-output.ts';
import { readGiven } from '../given-file.ts';
import { writeOut } from '../out-file.ts';
import { print } from '../output.ts';
import { addSettingFlags, HEADLESS_NOTICE, launchedUnasked, settingsOf, withSession } from '../with-session.ts';

interface Flags {
  template?: string;
  schema?: string;
  urls?: string;
  format?: Format;
  out?: string;
  maxPages?: string;
  forceReanalyze?: boolean;
}

const HELP = 'See `tabsight extract --help`.';

async function requestOf({ template, schema: given, maxPages, forceReanalyze }: Flags): Promise<ExtractRequest> {
  const inline = given?.trimStart().startsWith('{');
  const schema = given && (parseJson(inline ? given : await readGiven(given), inline ? '--schema' : given) ?? '');
  if (template && given) fail('invalid_argument', 'Give --template or --schema, not both.', HELP);
  const { data: request, error } = extractStructured.input.safeParse({ template, schema, maxPages, forceReanalyze });
  if (!request) {
    const isCount = error.issues[0]?.path[0] === 'maxPages';
    const fault = isCount ? '--max-pages takes a whole number from 1.' : '--schema takes a JSON Schema, as an object.';
    return fail('invalid_argument', fault, HELP);
  }
  // Refuses an unsupported schema before a browser starts.
  if (request.schema) (await import('../../extract/structured/schema.ts')).shapeOfSchema(request.schema);
  return { ...request, tab: undefined };
}

async function addressesOf(typed: string[], file?: string): Promise<string[]> {
  const listed = file
    ? (await import('../address-list.ts')).addressesIn(await readGiven(file), /\.csv$/i.test(file))
    : [];
  if (!typed.length && !listed.length)
    fail('invalid_argument', 'No page was given.', 'Give addresses, or --urls FILE.');
  return [...typed, ...listed];
}

async function extractFrom(page: string, request: ExtractRequest, context: ToolContext): Promise<PageResult> {
  const { extract } = await import('../../extract/structured/extract.ts');
  try {
    await navigate.run({ url: page, observe: false }, context);
    const { tab: _, ...extraction } = await extract(request, { ...context, timeoutMs: deadlineFor(context.settings) });
    return { page, ...extraction };
  } catch (error) {
    // These would be the same on every page.
    if (hasCode(error, 'invalid_argument', 'bad_settings', 'browser_not_found', 'ambiguous_profile')) throw error;
    return { page, error: toFailure(error) };
  }
}

function describe(result: PageResult): string {
  if ('error' in result) return describeFailure(result.error);
  const { data, fields, modelCalls, skill, notes = [] } = result;
  const shortfall = shortfallOf(result);
  const missing = Object.keys(fields).filter((name) => fields[name]?.reason);
  return [
    Array.isArray(data) ? counted(data.length, 'row') : counted(Object.keys(fields).length - missing.length, 'value'),
    ...(missing.length ? [`no ${missing.slice(0, 5).join(', ')}${missing.length > 5 ? '…' : ''}`] : []),
    counted(modelCalls, 'model call'),
    ...(skill ? [`skill ${skill}`] : []),
    ...notes.map(inFlags),
    ...(shortfall ? [`incomplete: ${shortfall}`] : []),
  ].join('; ');
}

async function run(typed: string[], flags: Flags, command: Command): Promise<void> {
  const [request, pages] = [await requestOf(flags), await addressesOf(typed, flags.urls)];
  const settings = await settingsOf(command);
  const { out } = flags;
  const chosen = flags.format ?? FORMATS.find((name) => extname(out ?? '').toLowerCase() === `.${name}`);
  const format = chosen ?? 'json';
  if (out && !chosen) print(`Note: ${out} will hold JSON. --format takes ${FORMATS.join(', ')}.`, process.stderr);
  const streams = format === 'jsonl' && !out;
  const results: PageResult[] = [];

  async function write(): Promise<void> {
    const text = formatResults(results, format);
    if (!out) return print(text);
    await writeOut(out, text, format === 'csv', settings);
  }

  // What has been read is written once, also after Ctrl-C.
  let written: Promise<void> | undefined;
  function finish(): Promise<void> {
    written ??= results.length ? write() : Promise.resolve();
    return written;
  }

  await withSession(settings, { clientName: 'command line', orLaunch: true, onStop: finish }, async (session) => {
    try {
      for (const [at, page] of pages.entries()) {
        const result = await extractFrom(page, request, { session, settings });
        if (written) break;
        if (!at && launchedUnasked(session, settings)) print(HEADLESS_NOTICE, process.stderr);
        print(`[${at + 1}/${pages.length}] ${page}: ${describe(result)}`, process.stderr);
        if ('error' in result) process.exitCode = 1;
        if (streams) print(formatResults([result], format));
        else results.push(result);
      }
    } finally {
      await finish();
    }
  });
}

export const extractCommand = (): Command =>
  addSettingFlags(
    new Command('extract')
      .description('Extract typed data from pages, with evidence; progress goes to standard error')
      .argument('[url...]', 'The pages')
      .option(
        '--urls <file>',
        'A file of further addresses, one a line or in a CSV column `url`, or - for standard input',
      )
      .addOption(new Option('--template <name>', 'What to extract').choices(TEMPLATE_NAMES))
      .option('--schema <file>', 'Your own JSON Schema instead, as a file or as JSON')
      .option('--max-pages <count>', 'Pages, or loads of further rows, to read from each address')
      .option('--force-reanalyze', 'Set aside what was learned of the site')
      .addOption(new Option('--format <format>', 'By default the ending of --out, or else json').choices(FORMATS))
      .option('--out <file>', 'Write to this file instead of printing'),
  ).action(run);
