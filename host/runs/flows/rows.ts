import { type Failure, type FailureCode, toFailure } from '../../../shared/failure.ts';
import type { RowResult, RowsResult } from '../../../shared/flows.ts';
import { callTool, type RunContext } from '../context.ts';
import { isBreakage, type Replayed } from '../replay/engine.ts';
import { bindFlow, type GivenValues, namedValues, valuesFor } from './bind.ts';
import { type Journal, type RowState, rowKeys, withJournal } from './journal.ts';
import { type PlayOptions, play, requireSecrets } from './play.ts';
import type { SheetRow } from './sheet.ts';
import { findFlow, type Kept } from './store.ts';
import type { Values } from './template.ts';

/** After this many failed rows in a row the fault is hardly the rows'. */
const FAILURES_IN_ROW = 5;
/** Besides a broken step or check, what may be one row's own fault. Any other failure ends the batch. */
const ROW_FAULTS: FailureCode[] = ['not_reached', 'http_error', 'no_file', 'forbidden_path', 'download_failed'];
/** These say for certain that the step was not done. */
const REFUSALS: FailureCode[] = [
  'refused',
  'needs_approval',
  'site_denied',
  'site_read_only',
  'text_refused',
  'wrong_origin',
];

export interface RowsOptions extends PlayOptions {
  /** Values that all rows share. */
  values?: GivenValues;
  /** Names the batch, as a file's path does, so that it resumes after rows are edited. By default its text does. */
  source?: string;
  /** Rows that an earlier run left so are run again. */
  retry?: ('failed' | 'unknown')[];
  /** Every row is run, whatever earlier runs did. */
  restart?: boolean;
  onRow?(row: RowResult, total: number): void | Promise<void>;
}

const endsBatch = (error: Failure): boolean => !isBreakage(error) && !ROW_FAULTS.includes(error.code);

function stateOf({ error, acted, page, data }: Replayed): RowState {
  const seen = { url: page?.url, data: data.length ? data : undefined };
  if (!error) return { status: 'done', ...seen };
  if (!endsBatch(error)) return { status: 'failed', error, ...seen };
  if (!acted) return { status: 'not_run', error };
  return { status: REFUSALS.includes(error.code) ? 'failed' : 'unknown', error, ...seen };
}

function checkedValues({ data: flow }: Kept, given: GivenValues): Values | Failure {
  try {
    const values = valuesFor(flow, given);
    bindFlow(flow, values);
    return values;
  } catch (error) {
    return toFailure(error);
  }
}

async function runRows(
  context: RunContext,
  kept: Kept,
  sheet: SheetRow[],
  journal: Journal,
  options: RowsOptions,
): Promise<RowsResult> {
  const result: RowsResult = { name: kept.name, success: false, rows: [], modelCalls: 0 };
  const keys = rowKeys(sheet.map(({ values }) => values));
  let { tab } = options;
  let [failures, spareTabs] = [0, [] as number[]];

  async function runRow(key: string, given: GivenValues): Promise<RowState> {
    const values = checkedValues(kept, given);
    if ('code' in values) return { status: 'failed', error: values };
    // Tabs that the last row opened would soon use up the session's.
    for (const spare of spareTabs)
      await callTool(context, 'browser_tabs', { action: 'close', tab: spare }).catch(() => {});
    await journal.note(key, { status: 'unknown' });
    const replayed = await play(context, kept, values, { ...options, tab });
    [tab = tab, ...spareTabs] = replayed.tabs;
    result.modelCalls += replayed.modelCalls;
    const state = stateOf(replayed);
    const { error } = replayed;
    failures = error ? failures + 1 : 0;
    if (error && endsBatch(error)) result.error = error;
    else if (error && failures >= FAILURES_IN_ROW)
      result.error = { ...error, message: `${failures} rows in a row failed. ${error.message}` };
    await journal.note(key, state).catch((fault) => {
      result.error ??= toFailure(fault);
    });
    return state;
  }

  for (const [at, { cells, values }] of sheet.entries()) {
    const key = keys[at] as string;
    const earlier = journal.earlier.get(key);
    const stands =
      earlier && earlier.status !== 'not_run' && !options.retry?.some((status) => status === earlier.status);
    if (context.signal?.aborted) result.error ??= toFailure(context.signal.reason);
    const row: RowResult = { row: at + 1, cells, status: 'not_run', ...(stands && { ...earlier, earlier: true }) };
    result.rows.push(row);
    if (result.error) continue;
    if (!stands) {
      context.onProgress?.(`row ${row.row} of ${sheet.length}`);
      Object.assign(row, await runRow(key, { ...options.values, ...values }));
    }
    await options.onRow?.(row, sheet.length);
  }
  return { ...result, success: result.rows.every(({ status }) => status === 'done') };
}

/** Runs a flow for each row of a CSV text, but for the rows that an earlier run of the same batch began. */
export async function runFlowRows(
  context: RunContext,
  nameOrId: string,
  csvText: string,
  options: RowsOptions = {},
): Promise<RowsResult> {
  const { settings } = context;
  const kept = await findFlow(settings, nameOrId);
  const fixed = namedValues(kept.data, options.values ?? {});
  const sheet = (await import('./sheet.ts')).readSheet(csvText, kept.data, fixed);
  // A parameter with neither a column nor a value is the batch's fault, and not each row's.
  valuesFor(kept.data, {
    ...options.values,
    ...Object.fromEntries(Object.keys(sheet[0]?.values ?? {}).map((name) => [name, name])),
  });
  await requireSecrets(settings, kept.data);
  const batch = { flowId: kept.id, source: options.source ?? csvText, restart: options.restart };
  return withJournal(settings, batch, (journal) => runRows(context, kept, sheet, journal, options));
}
