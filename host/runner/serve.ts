import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import type { Request } from '../../shared/protocol/messages.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import {
  RUNNER_METHODS,
  RUNNER_PREFIX,
  type RunnerMethod,
  type RunnerParams,
  type RunnerResults,
} from '../../shared/runner.ts';
import { Queue } from '../../shared/waiting.ts';
import { describeSkills } from '../runs/flows/describe.ts';
import { saveFlow, saveRunAsFlow } from '../runs/flows/save.ts';
import { readRun } from '../runs/goal-runs.ts';
import { deleteRun } from '../runs/store.ts';
import { openContext, type RunnerContext } from './context.ts';
import { flow, rowResults, rows } from './flows.ts';
import { correct, goal } from './goals.ts';
import { history } from './history.ts';
import { chooseModel, modelChoices, modelStatus } from './models.ts';
import { deleteResearch, readResearch, runResearch } from './research.ts';
import { deleteSkill, refresh } from './skills.ts';
import { exportTable } from './table.ts';

const HANDLERS: {
  [Name in RunnerMethod]: (
    params: RunnerParams<Name>,
    context: RunnerContext,
  ) => RunnerResults[Name] | Promise<RunnerResults[Name]>;
} = {
  goal,
  correct,
  research: runResearch,
  flow,
  rows,
  rowResults,
  saveRun: ({ id, name, replace }, { settings }) => saveRunAsFlow(settings, id, name, { replace }),
  saveRecording: (recorded, { settings }) => saveFlow(settings, recorded),
  table: exportTable,
  history: (_params, { settings }) => history(settings),
  readRun: ({ id }, { settings }) => readRun(settings, id),
  deleteRun: ({ id }, { settings }) => deleteRun(settings, id),
  readResearch: ({ id }, { settings }) => readResearch(settings, id),
  deleteResearch: ({ id }, { settings }) => deleteResearch(settings, id),
  skills: (_params, { settings }) => describeSkills(settings),
  refreshSkill: refresh,
  deleteSkill,
  model: (_params, { settings }) => modelStatus(settings),
  modelChoices: (_params, { settings }) => modelChoices(settings),
  chooseModel: ({ name }, { settings }) => chooseModel(name, settings),
};

/** Requests begin in the order in which they came, so that a correction finds its run. */
const opening = new Queue();

export async function serveRunner(hub: string, request: Request, options: Required<CallOptions>): Promise<unknown> {
  const method = request.method.slice(RUNNER_PREFIX.length) as RunnerMethod;
  if (!Object.hasOwn(RUNNER_METHODS, method))
    fail('version_mismatch', `The host has no method ${request.method}.`, 'Run `tabsight setup` again.');
  const { data, error } = RUNNER_METHODS[method].safeParse(request.params);
  if (error) fail('invalid_argument', z.prettifyError(error), 'Correct it, and try again.');
  const context = await opening.run(() => openContext(hub, request.client.session, options));
  try {
    return await HANDLERS[method](data as never, context);
  } finally {
    await context.session.close();
  }
}
