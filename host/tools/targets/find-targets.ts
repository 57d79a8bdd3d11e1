import { LIMITS } from '../../../shared/limits.ts';
import { TARGET_CALL_REFS } from '../../../shared/protocol/target-calls.ts';
import type { Found } from '../../../shared/targets/model.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { askBrowser, type Handler, type ToolContext } from '../handler.ts';
import { presentFound } from './present.ts';

type Args = ToolArguments<'browser_find_targets'>;

const USUAL_LIMIT = 10;

function search(
  { role, name, text, purpose, enabled, details, tab }: Args,
  limit: number,
  context: ToolContext,
): Promise<Found> {
  const params = { tab, query: { role, name, text, purpose, enabled }, limit, measures: details };
  return askBrowser(context, 'findTargets', params);
}

const present = (found: Found): string =>
  presentFound(found, { scored: false, forMore: 'narrow the search, or give limit or saveTo' });

export const findTargets: Handler<'browser_find_targets'> = {
  run: (args, context) => search(args, Math.min(args.limit ?? USUAL_LIMIT, LIMITS.foundTargets), context),
  present: (found) => ({ text: present(found) }),
  async whole(args, context) {
    const found = await search(args, Math.min(args.limit ?? Infinity, TARGET_CALL_REFS.searchAll), context);
    return `${/\.json$/i.test(args.saveTo ?? '') ? JSON.stringify(found) : present(found)}\n`;
  },
};
