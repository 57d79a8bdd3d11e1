import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type ConsoleEntry, type NetworkEntry, RUN_FILES, type TestRun } from '../../../shared/test-runs.ts';
import { capital } from '../../../shared/text.ts';
import { VIEWPORT } from '../../browser/launch-plan.ts';
import type { Settings } from '../../store/setting-table.ts';
import { filesOfRun } from '../run-files.ts';
import { saveStream } from '../save-stream.ts';
import { folderOfRun, readLines } from '../store.ts';
import { readTestRun } from '../test-runs.ts';
import { type ZipEntry, zipped } from '../zip.ts';
import { consoleEvent } from './console.ts';
import { requestEvent } from './network.ts';
import { Resources } from './resources.ts';
import { stepEvents } from './steps.ts';
import { type Timeline, timelineOf } from './timeline.ts';

/** Viewers upgrade an older trace and refuse a newer one. This is the version of Playwright 1.53. */
const TRACE_VERSION = 8;

async function* linesOf(...lists: (Iterable<object> | AsyncIterable<object>)[]): AsyncGenerator<string> {
  for (const events of lists) for await (const event of events) yield `${JSON.stringify(event)}\n`;
}

/** The verdict is the last of the actions. */
function verdictEvents({ status, verdict, entries, startedAt }: TestRun, { timeOf }: Timeline): object[] {
  if (status === 'running') return [];
  const [callId, time] = ['call@verdict', timeOf(entries.at(-1)?.at ?? startedAt) + 1];
  const summary = verdict?.summary ?? 'the run has no verdict';
  const title = `${capital(status)}: {summary}`;
  const error = status === 'passed' ? undefined : { name: 'Error', message: summary };
  return [
    { type: 'before', callId, startTime: time, title, class: 'Test', method: 'finish', params: { summary } },
    { type: 'after', callId, endTime: time + 1, error },
  ];
}

const opening = (run: TestRun, { timeOf }: Timeline): object => ({
  type: 'context-options',
  version: TRACE_VERSION,
  origin: 'library',
  browserName: 'chromium',
  platform: process.platform,
  sdkLanguage: 'javascript',
  title: run.goal,
  wallTime: Date.parse(run.startedAt),
  monotonicTime: timeOf(run.startedAt),
  options: { viewport: run.viewport ?? VIEWPORT },
});

/** Makes `trace.zip` of what the run's folder holds now, and gives its path. */
export async function writeTrace(settings: Settings, id: string): Promise<string> {
  const run = await readTestRun(settings, id);
  const [timeline, resources] = [timelineOf(run), new Resources(await filesOfRun(settings, id))];
  const said = await readLines<ConsoleEntry>(settings, id, RUN_FILES.console);
  const requests = await readLines<NetworkEntry>(settings, id, RUN_FILES.network);
  const trace = linesOf(
    [opening(run, timeline)],
    stepEvents(run, run.viewport ?? VIEWPORT, timeline, resources),
    said.map((entry) => consoleEvent(entry, timeline)),
    verdictEvents(run, timeline),
  );
  const network = linesOf(requests.map((entry) => requestEvent(entry, timeline, resources)));
  // Which resources are needed is known only once the events have been written.
  function* entries(): Generator<ZipEntry> {
    yield { name: 'trace.trace', texts: trace };
    yield { name: 'trace.network', texts: network };
    yield* resources.entries;
  }
  const path = join(folderOfRun(settings, id), RUN_FILES.trace);
  await saveStream(path, zipped(entries()));
  return path;
}

/** The path of the run's trace. One that has no verdict may have gone on since its last trace, and gets a fresh one. */
export async function ensureTrace(settings: Settings, id: string): Promise<string> {
  const path = join(folderOfRun(settings, id), RUN_FILES.trace);
  return existsSync(path) && (await readTestRun(settings, id)).verdict ? path : writeTrace(settings, id);
}
