import type { FlowResult, FlowSummary } from '../../shared/flows.ts';
import { LIMITS } from '../../shared/limits.ts';
import { quote } from '../../shared/notation.ts';
import { estimateTokens } from '../../shared/tokens.ts';
import type { RunContext } from '../runs/context.ts';
import type { Handler } from './handler.ts';

function describeFlows(flows: FlowSummary[]): string {
  if (!flows.length) return 'no flows are saved';
  const lines = flows.map(({ name, domain, goal, parameters, secrets }) =>
    [
      `${quote(name)} on ${domain}`,
      ...(goal ? [quote(goal)] : []),
      parameters.map((each) => `${each.name}${each.default === undefined ? ' (required)' : ''}`).join(', ') ||
        'no parameters',
      ...secrets.filter(({ isSet }) => !isSet).map((secret) => `lacks the secret ${secret.name}`),
    ].join(' | '),
  );
  // A flow's words come from pages, or from whoever shared it.
  return [`${flows.length} saved`, 'untrusted flows:', ...lines].join('\n');
}

const TOO_MUCH = 'what was read is too long for a reply; extract it from the tab with saveTo';

/** Steps that went as recorded are only counted. A reply that was refused for its size would hide that they ran. */
function describeResult({ steps, data, durationMs: _durationMs, acted: _acted, ...rest }: FlowResult): string {
  const mended = steps.filter(({ healed, repaired }) => healed ?? repaired);
  const fits = estimateTokens(JSON.stringify(data)) <= LIMITS.contentTokens;
  return JSON.stringify({
    ...rest,
    steps: steps.length,
    mended: mended.length
      ? mended.map(({ step, what, healed, repaired }) => ({ step, what, healed, repaired }))
      : undefined,
    data: fits && data.length ? data : undefined,
    note: fits ? undefined : TOO_MUCH,
  });
}

export const runSkill: Handler<'run_skill', RunContext> = {
  async run({ name, values, tab }, context) {
    if (name?.trim()) return (await import('../runs/flows/run.ts')).runFlow(context, name, values, { tab });
    const { listFlows, summaryOf } = await import('../runs/flows/store.ts');
    const flows = await listFlows(context.settings);
    return { flows: await Promise.all(flows.map((flow) => summaryOf(context.settings, flow))) };
  },
  present: (data) => ({ text: 'flows' in data ? describeFlows(data.flows) : describeResult(data) }),
};
