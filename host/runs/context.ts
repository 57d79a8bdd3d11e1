import type { SavedFile } from '../../shared/page-model.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import type { ToolInput, ToolName, ToolResult } from '../../shared/tools/index.ts';
import type { Session } from '../browser/session.ts';
import type { Model } from '../models/model.ts';
import type { Settings } from '../store/setting-table.ts';

type Dispatch = (name: string, args: unknown, options?: CallOptions & { model?: Model }) => Promise<{ data: unknown }>;

/** What the agent and replay work with. They call tools, which lie above them, so the dispatcher is handed in. */
export interface RunContext extends CallOptions {
  session: Session;
  settings: Settings;
  /** In place of the one that the settings name. */
  model?: Model;
  createDispatcher(session: Session, settings: Settings): Dispatch;
}

export async function callTool<Name extends ToolName>(
  { session, settings, model, signal, onProgress, createDispatcher }: RunContext,
  name: Name,
  args: ToolInput<Name>,
): Promise<Exclude<ToolResult<Name>, SavedFile>> {
  const { data } = await createDispatcher(session, settings)(name, args, { signal, onProgress, model });
  return data as Exclude<ToolResult<Name>, SavedFile>;
}

/** The tools that are called with this context ask no model. */
export const withoutModel = (context: RunContext): RunContext => ({
  ...context,
  model: undefined,
  settings: { ...context.settings, llmProvider: 'none' },
});
