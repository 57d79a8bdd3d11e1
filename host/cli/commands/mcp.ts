import { Command } from 'commander';
import { selectTools } from '../../tools/tool-sets.ts';
import { addSettingFlags, settingsOf, withSession } from '../with-session.ts';

export const mcpCommand = (): Command =>
  addSettingFlags(
    new Command('mcp')
      .description('Serve the tools to an MCP client over stdio')
      .option('--tools <sets>', 'Tool sets to offer, separated by commas, or all')
      .option('--no-jobs', 'Let slow calls take their time instead of becoming jobs'),
  ).action(async (flags: { tools?: string; jobs: boolean }, command: Command) => {
    const tools = selectTools(flags.tools);
    const [settings, { serveMcp }] = await Promise.all([settingsOf(command), import('../../mcp/server.ts')]);
    await withSession(settings, { clientName: 'MCP client' }, (session) =>
      serveMcp(session, settings, { tools, jobs: flags.jobs }),
    );
  });
