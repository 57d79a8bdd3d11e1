import { randomBytes } from 'node:crypto';
import { fail } from '../../../shared/failure.ts';
import type { FlowSummary } from '../../../shared/flows.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { Recording } from '../../../shared/recording.ts';
import { countWords, tidy } from '../../../shared/text.ts';
import { FLOW_NAME_CHARS, type Flow, SLOT } from '../../skills/flow-format.ts';
import { domainOf, isFlow, isFlowNamed, type Skill } from '../../skills/format.ts';
import { patternFor } from '../../skills/paths.ts';
import { skillFiles } from '../../skills/store.ts';
import type { Settings } from '../../store/setting-table.ts';
import { readRecording, readRun } from '../goal-runs.ts';
import { compileFlow } from './compile.ts';
import { keptFlows, summaryOf } from './store.ts';

export interface NewFlow {
  name: string;
  recording: Recording;
  /** What the steps were for. A later goal of the same form runs the flow. */
  goal?: string;
  /** Takes the place of a flow of that name. */
  replace?: boolean;
}

/** The first page of a flow, without what was searched for. */
function exampleOf({ start, steps: [first] }: Flow): URL {
  if (first?.kind === 'search') return new URL('/', first.opened);
  return new URL((first?.kind === 'open' ? first.url : (start ?? '')).replace(/[?#].*/s, '').replace(SLOT, '*'));
}

const taken = (name: string): never =>
  fail(
    'invalid_argument',
    `There is a flow named ${JSON.stringify(name)} already.`,
    'Choose another name, or replace it.',
  );

export async function saveFlow(
  settings: Settings,
  { recording, goal, replace, ...given }: NewFlow,
): Promise<FlowSummary> {
  const name = tidy(given.name);
  if (!countWords(name) || name.length > FLOW_NAME_CHARS)
    fail(
      'invalid_argument',
      `A flow's name is a word or more, in ${FLOW_NAME_CHARS} characters at most.`,
      'Choose another.',
    );
  if (settings.incognito) fail('not_allowed', 'An incognito session keeps no skills.', 'Save it from an ordinary one.');
  const data = compileFlow(recording, goal);
  const old = (await keptFlows(settings)).find((skill) => isFlowNamed(skill, name));
  if (old && !replace) taken(name);

  const { origin, pathname } = exampleOf(data);
  const domain = domainOf(origin) ?? fail('bad_url', `${origin} is not a site.`, 'Record the steps on a web page.');
  const now = new Date().toISOString();
  const skill: Skill<Flow> = {
    ...{ id: old?.id ?? randomBytes(4).toString('hex'), kind: 'flow', name, path: patternFor(pathname) },
    ...{ fingerprint: '', example: origin + pathname, learnedAt: now, usedAt: now },
    ...{ successes: 0, failures: 0, failuresInRow: 0, data },
  };
  const files = skillFiles(settings);
  const saved = await files.change(domain, (skills) => {
    const others = skills.filter((each) => !isFlowNamed(each, name));
    if (others.length < skills.length && !replace) taken(name);
    if (others.filter(isFlow).length >= LIMITS.skillsPerSite)
      fail('too_large', `${domain} has ${LIMITS.skillsPerSite} flows already.`, 'Delete one first.');
    return [skill, ...others];
  });
  if (!saved) fail('version_mismatch', `The skills of ${domain} are from a later release.`, 'Update Tabsight.');
  if (old && old.domain !== domain)
    await files.change(old.domain, (skills) => skills.filter(({ id }) => id !== old.id));
  return summaryOf(settings, { ...skill, domain });
}

export async function saveRunAsFlow(
  settings: Settings,
  runId: string,
  name: string,
  { replace }: Pick<NewFlow, 'replace'> = {},
): Promise<FlowSummary> {
  const { status, goal, result, events } = await readRun(settings, runId);
  if (status !== 'succeeded')
    fail(
      'invalid_argument',
      `Only a run that succeeded can be saved; this one's status is ${status}.`,
      'Run the goal again.',
    );
  if (result?.skill)
    fail(
      'invalid_argument',
      `That run was the work of the flow ${JSON.stringify(result.skill)}.`,
      'Run that flow again.',
    );
  // After a correction, the steps are no longer what the goal says.
  const corrected = events.some(({ type }) => type === 'said');
  const recording = await readRecording(settings, runId);
  return saveFlow(settings, { name, goal: corrected ? undefined : goal, replace, recording });
}
