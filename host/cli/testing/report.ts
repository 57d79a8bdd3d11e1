/** How `test`, `replay` and `strict-verify` tell of a run, and end. */
import { mkdir, writeFile } from 'node:fs/promises';
import { constants } from 'node:os';
import { dirname } from 'node:path';
import { type Failure, messageOf, TabsightError, toFailure } from '../../../shared/failure.ts';
import type { TestEntry } from '../../../shared/test-runs.ts';
import { expandPath } from '../../store/places.ts';
import { END_SIGNALS } from '../../store/processes.ts';
import { describeActual } from '../../tester/assert-words.ts';
import { junitXml, type TestCase } from '../../tester/junit.ts';
import { print } from '../output.ts';
import type { RunFlags } from './flags.ts';

type Result = TestCase['result'];

export interface Report {
  /** Aborted when the process is told to end. */
  signal: AbortSignal;
  /** What JUnit calls the test. */
  name: string;
  onEntry(entry: TestEntry): void;
}

const INTERRUPTED: Failure = { code: 'cancelled', message: 'The test was interrupted.', next: 'Run it again.' };

function lineOf(entry: TestEntry): string | undefined {
  if (entry.type === 'note') return entry.text;
  if (entry.type !== 'action' && entry.type !== 'assert') return undefined;
  const outcome =
    entry.type === 'action'
      ? (entry.error?.code ?? entry.outcome ?? 'done')
      : entry.passed
        ? 'ok'
        : `FALSE, ${describeActual(entry)}${entry.diff ? `; see ${entry.diff} in the run's folder` : ''}`;
  return `${entry.step}. ${entry.what}: ${outcome}${entry.healed ? ` (healed: ${entry.healed})` : ''}`;
}

export const notRun = (error: Failure, durationMs: number): Result => ({
  id: null,
  passed: false,
  summary: error.message,
  durationMs,
  artifacts: {},
  error,
});

/** A report that was asked for and is missing must not leave CI green. */
async function withJunit(file: string, test: TestCase): Promise<Result> {
  const path = expandPath(file);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, junitXml(test));
    return test.result;
  } catch (cause) {
    const message = `${path} could not be written (${messageOf(cause)}).`;
    const error = { code: 'save_failed', message, next: 'Give --junit a file in a writable folder.' } as const;
    return { error, ...test.result, passed: false };
  }
}

function printResult({ id, passed, summary, error, durationMs, artifacts }: Result): void {
  if (error) {
    print(`error ${error.code}: ${error.message} ${error.next}`, process.stderr);
    const source = error.code === 'app_failed' ? "The app's last output" : 'untrusted page text';
    if (error.evidence) print(`${source}:\n${error.evidence}`, process.stderr);
  } else print(`${passed ? 'PASSED' : 'FAILED'}: ${summary}`);
  if (id) print(`Run ${id}, ${(durationMs / 1_000).toFixed(1)} s: ${artifacts.folder ?? 'not kept'}`);
}

/** Exits with 0 for a pass, 1 for a failure, and 2 for a test that could not be carried out. */
export async function reportOn(
  suite: string,
  flags: RunFlags,
  work: (report: Report) => Promise<Result>,
): Promise<void> {
  const [stop, began, log] = [new AbortController(), Date.now(), [] as string[]];
  let interrupted: number | undefined;
  for (const name of END_SIGNALS) {
    process.on(name, () => {
      // The browser and the app end by themselves when this process does.
      if (interrupted) process.exit(interrupted);
      interrupted = 128 + constants.signals[name];
      stop.abort(new TabsightError(INTERRUPTED));
    });
  }
  const onEntry = (entry: TestEntry): void => {
    const line = lineOf(entry);
    if (line && log.push(line)) print(line, process.stderr);
  };
  const report = { signal: stop.signal, name: suite, onEntry };
  const ran = await work(report).catch((error) => notRun(toFailure(stop.signal.reason ?? error), Date.now() - began));
  const result = flags.junit ? await withJunit(flags.junit, { suite, name: report.name, log, result: ran }) : ran;
  if (flags.json) print(JSON.stringify(result));
  else printResult(result);
  process.exitCode = interrupted ?? (result.error ? 2 : Number(!result.passed));
}
