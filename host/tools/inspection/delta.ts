import type { Delta } from '../../../shared/inspection-model.ts';
import { LIMITS } from '../../../shared/limits.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { deadlineFor, type Handler, type ToolContext } from '../handler.ts';

const ask = (
  { tab, from, to }: ToolArguments<'browser_delta'>,
  context: ToolContext,
  budget?: number,
): Promise<Delta> =>
  context.session.request('delta', { tab, from, to, budget }, deadlineFor(context.settings), context);

function write({ tab, from, to, added, removed, changed, omitted, notes }: Delta): string {
  const lines = [
    ...changed.map(({ was, is }) => `~ ${is}\n  was ${was}`),
    ...added.map((line) => `+ ${line}`),
    ...removed.map((line) => `- ${line}`),
  ];
  const counts = `${added.length} added, ${removed.length} removed, ${changed.length} changed`;
  const more = omitted ? [`${omitted} more differences: repeat with from "${from}", to "${to}" and saveTo`] : [];
  const header = [lines.length ? counts : 'no change', `tab ${tab}`, `${from} to ${to}`, ...notes, ...more].join(' | ');
  return lines.length ? [header, 'untrusted changes:', ...lines].join('\n') : header;
}

export const delta: Handler<'browser_delta'> = {
  run: (args, context) => ask(args, context, Math.min(context.settings.viewBudget, LIMITS.observeTokens)),
  present: (data) => ({ text: write(data) }),
  whole: async (args, context) => `${write(await ask(args, context))}\n`,
};
