import { readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { GeneratedSpec } from '../../../shared/audits.ts';
import { fail } from '../../../shared/failure.ts';
import type { RecordedStep } from '../../../shared/recording.ts';
import { type ConsoleEntry, isStep, type NetworkEntry, RUN_FILES, type TestRun } from '../../../shared/test-runs.ts';
import { expandPath } from '../../store/places.ts';
import { saveFile } from '../../store/saved-files.ts';
import type { Settings } from '../../store/setting-table.ts';
import { audit } from '../audit.ts';
import { readRecording } from '../goal-runs.ts';
import { resolveRunId } from '../ids.ts';
import { type Locate, outPath } from '../out-path.ts';
import { readMocks } from '../record/mocks.ts';
import { filesOfRun } from '../run-files.ts';
import { readLines } from '../store.ts';
import { readTestRun } from '../test-runs.ts';
import { writeSpec } from './spec.ts';

/** A goal's run has no actions, but it has the steps that a flow would be made of. */
async function withSteps(settings: Settings, run: TestRun): Promise<TestRun> {
  const isDamaged =
    audit(run).problems.some(({ code }) => code === 'bad_entry') ||
    run.entries.some((entry) => entry.type === 'action' && !entry.recorded?.kind);
  if (isDamaged) fail('step_broken', `The transcript of ${run.id} has a damaged step.`, 'Record the run again.');
  if (run.entries.some(isStep)) return run;
  const { start, steps } = await readRecording(settings, run.id);
  if (!steps.length) fail('not_found', `The run ${run.id} has no steps.`, 'Choose another from `tabsight list`.');
  const all: RecordedStep[] = start && steps[0]?.kind !== 'open' ? [{ kind: 'open', url: start }, ...steps] : steps;
  const facts = { type: 'action', at: run.startedAt, startedAt: run.startedAt, ms: 0 } as const;
  return { ...run, entries: all.map((recorded, at) => ({ ...facts, step: at + 1, what: recorded.kind, recorded })) };
}

/** Makes the spec of the run that `given` names. With `out` it is written, and the files that it needs beside it. */
export async function generateSpec(
  settings: Settings,
  given: string,
  out?: string,
  locate: Locate = expandPath,
): Promise<GeneratedSpec> {
  const id = await resolveRunId(settings, given);
  const path = out === undefined ? undefined : await outPath(out, `${id}.spec.ts`, locate);
  const own = await filesOfRun(settings, id);
  const mocks = own.find(({ name }) => name === RUN_FILES.mocks);
  const { code, copies, secrets, warnings } = writeSpec({
    run: await withSteps(settings, await readTestRun(settings, id)),
    mocks: mocks ? await readMocks(mocks.path) : [],
    requests: await readLines<NetworkEntry>(settings, id, RUN_FILES.network),
    said: await readLines<ConsoleEntry>(settings, id, RUN_FILES.console),
    files: own,
    folder: path && `${basename(path)}-files`,
  });
  if (!path) return { id, code, files: [], secrets, warnings };
  const files: string[] = [];
  for (const [name, file] of copies)
    files.push((await saveFile(await locate(join(dirname(path), name)), await readFile(file.path), settings)).path);
  const { replaced } = await saveFile(path, code, settings);
  return { id, path, replaced, files, secrets, warnings };
}
