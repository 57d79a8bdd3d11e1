import type { Delta } from '../../../shared/inspection-model.ts';
import type { ToolArguments } from '../../../shared/tools/index.ts';
import { askBrowser, type Handler, type ToolContext, viewBudgetOf } from '../handler.ts';

const ask = (
  { tab, from, to }: ToolArguments<'browser_delta'>,
  context: ToolContext,
  budget?: number,
): Promise<Delta> => askBrowser(context, 'delta', { tab, from, to, budget });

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
  run: (args, context) => ask(args, context, viewBudgetOf(context.settings)),
  present: (data) => ({ text: write(data) }),
  whole: async (args, context) => `${write(await ask(args, context))}\n`,
};
