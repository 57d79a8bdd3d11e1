import type { Control, Found } from '../../../shared/targets/model.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { askBrowser, type ToolContext } from '../handler.ts';
import { presentControl, presentFound } from './present.ts';
import { settleTie } from './tie.ts';

/** The best controls for a goal: at most `limit`, and beyond the first only as many as the budget takes. */
export async function rankForGoal(
  { goal, scope, format, urls, tab }: ToolArguments<'browser_observe'> & { goal: string },
  { limit, budget }: { limit: number; budget: number },
  context: ToolContext,
): Promise<Found> {
  const json = format === 'json';
  const params = { tab, query: { goal }, scope, limit, urls, measures: json, selectors: json };
  const ranked = await askBrowser(context, 'findTargets', params);
  const found = await settleTie(goal, ranked, context);
  let left = budget;
  const fits = (control: Control, index: number): boolean => {
    left -= estimateTokens(json ? JSON.stringify(control) : presentControl(control, true));
    return left >= 0 || index === 0;
  };
  return { ...found, controls: found.controls.filter(fits) };
}

export const presentRanking = (found: Found): string =>
  presentFound(found, { scored: true, forMore: 'say more in the goal, or give saveTo' });
