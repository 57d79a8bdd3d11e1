import { Command } from 'commander';
import { VERSION } from '../../shared/identity.ts';
import { callCommand } from './commands/call.ts';
import { doctorCommand } from './commands/doctor.ts';
import { helpCommand } from './commands/help.ts';
import { mcpCommand } from './commands/mcp.ts';
import { readCommand } from './commands/read.ts';
import { setupCommand } from './commands/setup.ts';
import { uninstallCommand } from './commands/uninstall.ts';

/** Has usage errors thrown, so that they are reported like any other failure. */
function throwOnMisuse(command: Command): void {
  command
    .exitOverride()
    .helpCommand(false)
    .configureOutput({ outputError: () => {} });
  command.configureHelp({ showGlobalOptions: true }).commands.forEach(throwOnMisuse);
}

export function createProgram(): Command {
  const program = new Command('tabsight')
    .description('Lets an AI agent see and work the web inside your own signed-in Chrome')
    .version(VERSION)
    .option('--env-file <file>', 'Read settings from this file of NAME=value lines');
  const commands = [
    setupCommand(),
    mcpCommand(),
    readCommand(),
    callCommand(),
    doctorCommand(),
    uninstallCommand(),
    helpCommand(program),
  ];
  for (const command of commands) program.addCommand(command);
  throwOnMisuse(program);
  return program;
}
