import { fail } from '../../../shared/failure.ts';
import type { FlowSecret, FlowSummary } from '../../../shared/flows.ts';
import { keyOf } from '../../secrets/store/record.ts';
import { listSecrets } from '../../secrets/store/secrets.ts';
import { chooseSkills } from '../../skills/choose.ts';
import { type Flow, flowShape } from '../../skills/flow-format.ts';
import { faultsOf, isFlow, isFlowNamed, type Skill } from '../../skills/format.ts';
import { skillFiles } from '../../skills/store.ts';
import type { Settings } from '../../store/setting-table.ts';
import { describeStep } from '../replay/steps.ts';

export type Kept<Data = Flow> = Skill<Data> & { domain: string };

export async function keptSkills(settings: Settings): Promise<Kept<unknown>[]> {
  const sites = await chooseSkills(skillFiles(settings));
  return sites.flatMap(({ domain, skills }) => skills.map((skill) => ({ ...skill, domain })));
}

/** Every skill of the kind `flow`, whether or not it can be read. */
export const keptFlows = async (settings: Settings): Promise<Kept<unknown>[]> =>
  (await keptSkills(settings)).filter(isFlow);

export async function listFlows(settings: Settings): Promise<Kept[]> {
  return (await keptFlows(settings)).flatMap((skill) => {
    const { data } = flowShape.safeParse(skill.data);
    return data ? { ...skill, data } : [];
  });
}

export async function findFlow(settings: Settings, nameOrId: string): Promise<Kept> {
  const all = await keptFlows(settings);
  const skill = all.find(({ id }) => id === nameOrId.trim()) ?? all.find((each) => isFlowNamed(each, nameOrId));
  if (!skill) {
    const names = all.slice(0, 20).map(({ name }) => JSON.stringify(name));
    const next = all.length
      ? `Choose from ${names.join(', ')}.`
      : 'Save one from the popup, or with `tabsight skills save`.';
    fail('not_found', `No flow is named ${JSON.stringify(nameOrId)}.`, next);
  }
  const { data, error } = flowShape.safeParse(skill.data);
  if (data) return { ...skill, data };
  const path = skillFiles(settings).pathOf(skill.domain);
  return fail(
    'bad_settings',
    `The flow cannot be read (${faultsOf(error)}).`,
    `Mend it in ${path}, or record it again.`,
  );
}

export async function secretsOf(settings: Settings, { steps }: Flow): Promise<FlowSecret[]> {
  const wanted = steps.filter((step) => step.kind === 'secret');
  const known = wanted.length ? await listSecrets(settings) : [];
  const places = new Map(wanted.map(({ secret, origin }) => [`${keyOf(secret)} ${origin}`, { name: secret, origin }]));
  return [...places.values()].map(({ name, origin }) => {
    const origins = new Set(wanted.filter(({ secret }) => keyOf(secret) === keyOf(name)).map((step) => step.origin));
    return {
      name,
      origin,
      isSet: known.some((secret) => keyOf(secret.name) === keyOf(name) && secret.origins.includes(origin)),
      command: `tabsight secrets set ${name} ${[...origins].map((each) => `--origin ${each}`).join(' ')}`,
    };
  });
}

export async function summaryOf(settings: Settings, { id, name, domain, data }: Kept): Promise<FlowSummary> {
  const { goal, parameters, steps } = data;
  return {
    id,
    name,
    domain,
    goal,
    parameters,
    steps: steps.map(describeStep),
    secrets: await secretsOf(settings, data),
  };
}
