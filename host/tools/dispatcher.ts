import { fail } from '../../shared/failure.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import { findTool, TOOLS, type ToolArguments, type ToolName } from '../../shared/tools/index.ts';
import { parseArguments } from '../../shared/tools/schema.ts';
import type { ToolSpec } from '../../shared/tools/spec.ts';
import type { Session } from '../browser/session.ts';
import type { RunContext } from '../runs/context.ts';
import { recorderOf } from '../runs/record/recorder.ts';
import { allowedPath } from '../store/allowed-paths.ts';
import { saveFile } from '../store/saved-files.ts';
import type { Settings } from '../store/setting-table.ts';
import { act } from './act.ts';
import { AGENT_HANDLERS } from './agent/handlers.ts';
import { TEST_GOAL_HANDLERS } from './agent/test-goals.ts';
import { EVIDENCE_HANDLERS } from './evidence.ts';
import { EXTRACTION_HANDLERS } from './extraction/handlers.ts';
import { fill } from './forms/fill.ts';
import { getContent } from './get-content.ts';
import { askBrowser, type Handler, type Handlers, type Presentation, type ToolContext } from './handler.ts';
import { INSPECTION_HANDLERS } from './inspection/handlers.ts';
import { navigate } from './navigate.ts';
import { presentSaved } from './present.ts';
import { PROFILE_HANDLERS } from './profiles/handlers.ts';
import { requestHelp } from './request-help.ts';
import { research } from './research.ts';
import { runSkill } from './run-skill.ts';
import { screenshot } from './screenshot.ts';
import { withSelection } from './selection.ts';
import { tabs } from './tabs.ts';
import { TARGET_HANDLERS } from './targets/handlers.ts';
import { RECORDED_TEST_HANDLERS } from './testing/handlers.ts';

const HANDLERS: Handlers<ToolName, RunContext> = {
  browser_navigate: navigate,
  browser_act: act,
  browser_fill: fill,
  browser_get_content: getContent,
  browser_screenshot: screenshot,
  browser_tabs: tabs,
  browser_request_help: requestHelp,
  run_skill: runSkill,
  research,
  ...PROFILE_HANDLERS,
  ...INSPECTION_HANDLERS,
  ...TARGET_HANDLERS,
  ...EXTRACTION_HANDLERS,
  ...TEST_GOAL_HANDLERS,
  ...AGENT_HANDLERS,
  ...EVIDENCE_HANDLERS,
  ...RECORDED_TEST_HANDLERS,
};

export interface ToolReply extends Presentation {
  data: unknown;
}

/** Runs a tool by name on unchecked arguments. It throws a `TabsightError` when the tool cannot do its work. */
export type Dispatch = (
  name: string,
  args: unknown,
  options?: CallOptions & Pick<ToolContext, 'model'>,
) => Promise<ToolReply>;

/** The one path that every door's calls take. */
export function createDispatcher(session: Session, settings: Settings, offered: readonly ToolSpec[] = TOOLS): Dispatch {
  const dispatch: Dispatch = async (name, given, options) => {
    const names = (): string => offered.map((tool) => tool.name).join(', ');
    const tool =
      findTool(name, offered) ??
      fail('unknown_tool', `There is no tool ${JSON.stringify(name)}.`, `Use one of ${names()}.`);
    const input = parseArguments(tool, given);
    const context = { ...options, session, settings, createDispatcher };
    const loan = input.tab === 'current' ? await askBrowser(context, 'borrow', {}) : undefined;
    const args = (loan ? { ...input, tab: loan.tab } : input) as ToolArguments<ToolName> & { saveTo?: string };
    const selected = loan?.selection ? { selection: loan.selection } : undefined;
    const handler = HANDLERS[tool.name as ToolName] as Handler<ToolName, RunContext>;
    if (args.saveTo && handler.whole) {
      const path = await allowedPath(args.saveTo, settings);
      const saved = { ...(await saveFile(path, await handler.whole(args, context), settings)), ...selected };
      return { data: saved, text: presentSaved(saved) };
    }
    const data = { ...(await handler.run(args, context)), ...selected };
    return { data, ...withSelection(handler.present(data, args), data) };
  };
  return (name, given, options) => {
    const run = (): Promise<ToolReply> => dispatch(name, given, options);
    return recorderOf(session)?.call(name, given, run) ?? run();
  };
}
