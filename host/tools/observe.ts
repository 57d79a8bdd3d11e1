import { LIMITS } from '../../shared/limits.ts';
import type { Observation } from '../../shared/page-model.ts';
import type { Results } from '../../shared/protocol/methods.ts';
import type { ToolArguments } from '../../shared/tools/index.ts';
import { askBrowser, type Handler, type ToolContext } from './handler.ts';
import { presentObservation } from './present.ts';
import { presentRanking, rankForGoal } from './targets/goal.ts';

type Args = ToolArguments<'browser_observe'>;
type Reading = 'observe' | 'listControls';

const RANKED = { listed: 10, saved: 1_000 };

const budgetOf = ({ scope = 'view', budget }: Args, { settings }: ToolContext): number =>
  Math.min(budget ?? (scope === 'view' ? settings.viewBudget : settings.pageBudget), LIMITS.observeTokens);

function readPart<Name extends Reading>(method: Name, args: Args, context: ToolContext): Promise<Results[Name]> {
  const { scope = 'view', cursor, urls, tab } = args;
  const params = { tab, scope, cursor, urls, budget: budgetOf(args, context) };
  return askBrowser<Reading>(context, method, params) as Promise<Results[Name]>;
}

/** Follows the cursors to the end. */
async function readAll<Name extends Reading>(
  method: Name,
  { scope = 'page', ...args }: Args,
  context: ToolContext,
): Promise<{ parts: Results[Name][]; last: Results[Name] }> {
  const all = { ...args, scope: scope === 'view' ? 'page' : scope, budget: LIMITS.observeTokens };
  let last = await readPart(method, all, context);
  const parts = [last];
  while (last.more) {
    context.onProgress?.(`read ${parts.length} parts of the page`);
    last = await readPart(method, { ...all, tab: last.tab, cursor: last.more.cursor }, context);
    parts.push(last);
  }
  return { parts, last };
}

export const observe: Handler<'browser_observe'> = {
  run({ goal, ...args }, context) {
    if (goal) return rankForGoal({ ...args, goal }, { limit: RANKED.listed, budget: budgetOf(args, context) }, context);
    return readPart(args.format === 'json' ? 'listControls' : 'observe', args, context);
  },
  present(data, { format }) {
    if (format === 'json') return { text: JSON.stringify(data) };
    return { text: 'total' in data ? presentRanking(data) : presentObservation(data as Observation) };
  },
  async whole({ goal, ...args }, context) {
    if (goal) {
      const found = await rankForGoal({ ...args, goal }, { limit: RANKED.saved, budget: Infinity }, context);
      return `${observe.present(found, args).text}\n`;
    }
    if (args.format === 'json') {
      const { parts, last } = await readAll('listControls', args, context);
      return `${JSON.stringify({ ...last, controls: parts.flatMap((part) => part.controls) })}\n`;
    }
    const { parts, last } = await readAll('observe', args, context);
    return `${presentObservation({ ...last, text: parts.map((part) => part.text).join('\n') })}\n`;
  },
};
