import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { fail } from '../../../shared/failure.ts';
import { parseHostRule } from '../../../shared/guard/hosts.ts';
import { adviseForBundle } from '../../setup/bundle-advice.ts';
import { distFolder } from '../../store/places.ts';
import { SERVICE_SETTINGS } from '../../store/service-settings.ts';
import { flagOf } from '../../store/setting-table.ts';
import { selectTools } from '../../tools/tool-sets.ts';
import { parsePort } from '../flag-values.ts';
import { addSettingFlags, settingsOf, withSession } from '../with-session.ts';

interface Flags {
  tools?: string;
  jobs: boolean;
  bundle?: boolean;
  http?: boolean;
  host: string;
  port: number;
}

const HTTP_ONLY = ['host', 'port', ...Object.keys(SERVICE_SETTINGS)];

function parseHost(text: string): string {
  const host = parseHostRule(text);
  if (host && !/^(?:[^:]*|\[.*\]):\d+\/?$/.test(text.replace(/^\w+:\/\//, ''))) return host;
  throw new InvalidArgumentError('Give an address such as 127.0.0.1, and the port with --port.');
}

async function serve(flags: Flags, command: Command): Promise<void> {
  const options = { tools: selectTools(flags.tools), jobs: flags.jobs };
  if (flags.http) return (await import('../serve-http.ts')).serveHttp(await settingsOf(command), flags, options);
  const stray = HTTP_ONLY.find((name) => command.getOptionValueSource(name) === 'cli');
  if (stray) fail('invalid_argument', `${flagOf(stray)} is only for the HTTP service.`, 'Add --http, or leave it out.');
  const [settings, { serveStdio }] = await Promise.all([settingsOf(command), import('../../mcp/stdio.ts')]);
  const worded = flags.bundle ? (text: string) => adviseForBundle(text, join(distFolder(), 'cli.js')) : undefined;
  await withSession(settings, { clientName: 'MCP client' }, (session) =>
    serveStdio(session, settings, { ...options, worded }),
  );
}

export const mcpCommand = (): Command =>
  addSettingFlags(
    new Command('mcp')
      .description('Serve the tools to an MCP client over stdio, or to many over HTTP')
      .option('--tools <sets>', 'Tool sets to offer, separated by commas, or all')
      .option('--no-jobs', 'Let slow calls take their time instead of becoming jobs')
      .option('--bundle', "Word the errors' advice for someone who has only the Claude Desktop bundle")
      .option('--http', 'Run as a shared service, with streamable HTTP on /mcp; TABSIGHT_HTTP_TOKEN sets its token')
      .option('--host <address>', 'Over HTTP: the address to listen on', parseHost, '127.0.0.1')
      .option('--port <number>', 'Over HTTP: the port; 0 is any that is free', parsePort, 8787),
  ).action(serve);
