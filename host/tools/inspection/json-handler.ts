import { LIMITS } from '../../../shared/limits.ts';
import type { ToolArguments, ToolName } from '../../../shared/tools/index.ts';
import { type Data, type Handler, presentJson, type ToolContext } from '../handler.ts';

/** JSON spends more tokens than an observation does on the same facts. */
const VIEWS_PER_REPLY = 2;

/** A tool that replies with JSON within a budget of tokens, and saves it with none. */
export const jsonHandler = <Name extends ToolName>(
  ask: (args: ToolArguments<Name>, context: ToolContext, budget?: number) => Promise<Data<Name>>,
): Handler<Name> => ({
  run: (args, context) =>
    ask(args, context, Math.min(VIEWS_PER_REPLY * context.settings.viewBudget, LIMITS.observeTokens)),
  present: presentJson,
  whole: async (args, context) => `${JSON.stringify(await ask(args, context), null, 2)}\n`,
});
