import { describeFailure, fail } from '../../shared/failure.ts';
import type { FlowResult, RowResult, RowStatus, RowsResult, StepReport } from '../../shared/flows.ts';
import { quote } from '../../shared/notation.ts';
import { counted } from '../../shared/text.ts';
import type { RunContext } from '../runs/context.ts';
import { rowsToCsv } from '../runs/flows/rows-csv.ts';
import { type RowsOptions, runFlow, runFlowRows } from '../runs/flows/run.ts';
import { saveRunAsFlow } from '../runs/flows/save.ts';
import { resolveRunId } from '../runs/ids.ts';
import { expandPath } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { createDispatcher } from '../tools/dispatcher.ts';
import { readGiven } from './given-file.ts';
import { writeOut } from './out-file.ts';
import { print } from './output.ts';
import { HEADLESS_NOTICE, launchedUnasked, withSession } from './with-session.ts';

export interface FlowFlags {
  set?: string[];
  csv?: string;
  out?: string;
  json?: boolean;
  retry?: string;
  restart?: boolean;
  replace?: boolean;
}

const tell = (text: string): void => print(text, process.stderr);

function valuesOf(pairs: string[]): Record<string, string> {
  const entries = pairs.map((pair) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
    return [name ?? fail('invalid_argument', '--set takes NAME=VALUE.', 'Write it so.'), value] as const;
  });
  if (new Map(entries).size < entries.length) fail('invalid_argument', '--set gives one name twice.', 'Give it once.');
  return Object.fromEntries(entries);
}

function retriesOf({ retry, restart, csv }: FlowFlags): RowsOptions['retry'] {
  if ((retry || restart) && !csv) fail('invalid_argument', '--retry and --restart go with --csv.', 'Leave it out.');
  return retry?.split(',').map((given) => {
    const word = given.trim().toLowerCase();
    return word === 'failed' || word === 'unknown'
      ? word
      : fail(
          'invalid_argument',
          `--retry does not take ${JSON.stringify(given)}.`,
          'Give failed, unknown or failed,unknown.',
        );
  });
}

const describeStep = ({ step, what, outcome, healed, repaired }: StepReport): string =>
  `${step}. ${what}: ${outcome}${healed ? ', healed' : ''}${repaired ? ', repaired' : ''}`;

const describeRow = ({ row, status, earlier, error }: RowResult, total: number): string =>
  `[${row}/${total}] ${status}${earlier ? ' in an earlier run' : error ? `: ${describeFailure(error)}` : ''}`;

function sumUpRows({ rows, error }: RowsResult): string {
  const count = (status: RowStatus): number => rows.filter((row) => row.status === status).length;
  const earlier = rows.filter((row) => row.earlier).length;
  return [
    error && describeFailure(error),
    `${count('done')} of ${counted(rows.length, 'row')} done.`,
    earlier && `${earlier} had been run before, and were not run again; --restart runs all anew.`,
    count('failed') && `${count('failed')} failed; --retry failed runs those again.`,
    count('unknown') && `${count('unknown')} began and did not end; look at the site before --retry unknown.`,
    count('not_run') && `${count('not_run')} not run; the same command goes on with those.`,
  ]
    .filter(Boolean)
    .join('\n');
}

const sumUp = ({ error, steps, modelCalls, durationMs }: FlowResult): string =>
  error
    ? describeFailure(error)
    : `Done: ${counted(steps.length, 'step')} in ${durationMs} ms, ${counted(modelCalls, 'model call')}.`;

async function write(result: FlowResult | RowsResult, { out, json }: FlowFlags, settings: Settings): Promise<void> {
  const asCsv = !json && (out ? /\.csv$/i.test(out) || ('rows' in result && !/\.json$/i.test(out)) : 'rows' in result);
  const rows = (): RowResult[] =>
    'rows' in result ? result.rows : [{ ...result, row: 1, cells: {}, status: result.success ? 'done' : 'failed' }];
  const text = asCsv ? rowsToCsv(rows()) : `${JSON.stringify(result, null, out ? 2 : 0)}\n`;
  if (out) await writeOut(out, text, asCsv, settings);
  else if (json || 'rows' in result) print(text);
  else for (const { data } of result.data) print(typeof data === 'string' ? data : JSON.stringify(data, null, 2));
}

export async function runCommand(settings: Settings, name: string, flags: FlowFlags): Promise<void> {
  const { csv, restart } = flags;
  const [values, retry] = [valuesOf(flags.set ?? []), retriesOf(flags)];
  const sheet = csv === undefined ? undefined : await readGiven(csv);
  const source = csv === undefined || csv === '-' ? undefined : expandPath(csv);
  const stop = new AbortController();
  let running: Promise<void> | undefined;

  async function run(context: RunContext): Promise<void> {
    const result = await (sheet === undefined
      ? runFlow(context, name, values, { onStep: (step) => tell(describeStep(step)) })
      : runFlowRows(context, name, sheet, {
          values,
          source,
          retry,
          restart,
          onRow: (...row) => tell(describeRow(...row)),
        }));
    if (launchedUnasked(context.session, settings)) tell(HEADLESS_NOTICE);
    await write(result, flags, settings);
    tell('rows' in result ? sumUpRows(result) : sumUp(result));
    if (!result.success) process.exitCode = 1;
  }

  // After Ctrl-C the results so far are still written.
  const onStop = async (): Promise<void> => {
    stop.abort();
    await running;
  };
  await withSession(settings, { clientName: 'command line', orLaunch: true, onStop }, (session) => {
    running = run({ session, settings, signal: stop.signal, createDispatcher });
    return running;
  });
}

export async function saveCommand(settings: Settings, [id = '', name = '']: string[], flags: FlowFlags): Promise<void> {
  const flow = await saveRunAsFlow(settings, await resolveRunId(settings, id), name, flags);
  if (flags.json) return print(JSON.stringify(flow));
  print(`Saved ${quote(flow.name)} for ${flow.domain}:`);
  for (const [at, step] of flow.steps.entries()) print(`  ${at + 1}. ${step}`);
  for (const each of flow.parameters) print(`Parameter ${each.name}, by default ${quote(each.default ?? '')}`);
  for (const { isSet, command } of flow.secrets) if (!isSet) print(`Before it can run: ${command}`);
}
