import { LIMITS } from '../../shared/limits.ts';
import type { SavedFile } from '../../shared/page-model.ts';
import type { Method, Params, Results } from '../../shared/protocol/methods.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import type { ToolArguments, ToolName, ToolResult } from '../../shared/tools/index.ts';
import { LONGEST_WAIT_MS } from '../../shared/waiting.ts';
import type { Session } from '../browser/session.ts';
import type { Model } from '../models/model.ts';
import type { Settings } from '../store/setting-table.ts';

export interface ToolContext extends CallOptions {
  session: Session;
  settings: Settings;
  /** The caller's own model, which wins over the settings. Handlers use `modelOf`. */
  model?: Model;
}

/** A result as a model or a person reads it. */
export interface Presentation {
  text: string;
  image?: { data: string; mimeType: string };
}

export type Data<Name extends ToolName> = Exclude<ToolResult<Name>, SavedFile>;

export interface Handler<Name extends ToolName, Context = ToolContext> {
  run(args: ToolArguments<Name>, context: Context): Promise<Data<Name>>;
  present(data: Data<Name>, args: ToolArguments<Name>): Presentation;
  /** What `saveTo` writes: the whole result, with no budget. */
  whole?(args: ToolArguments<Name>, context: ToolContext): Promise<string | Uint8Array>;
}

export type Handlers<Names extends ToolName, Context = ToolContext> = { [Name in Names]: Handler<Name, Context> };

/** A request's deadline, for one that may wait this often for a target and a page. Each wait ends itself sooner. */
export const deadlineFor = (settings: Settings, waits = 1): number =>
  Math.min(waits * (settings.navigationTimeout + 2 * settings.actionTimeout) + 2_000, LONGEST_WAIT_MS);

/** A request to the extension, with the deadline of one wait and the call's signal. */
export const askBrowser = <Name extends Method>(
  context: ToolContext,
  method: Name,
  params: Params<Name>,
): Promise<Results[Name]> => context.session.request(method, params, deadlineFor(context.settings), context);

export const viewBudgetOf = ({ viewBudget }: Settings): number => Math.min(viewBudget, LIMITS.observeTokens);

export const contentBudgetOf = ({ contentBudget }: Settings, asked = contentBudget): number =>
  Math.min(asked, LIMITS.contentChars);

export const presentJson = (data: object): Presentation => ({ text: JSON.stringify(data) });
