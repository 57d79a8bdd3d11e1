import { Command } from 'commander';
import { fail } from '../../../shared/failure.ts';
import { VERSION } from '../../../shared/identity.ts';
import { print } from '../output.ts';

export interface CommandDescription {
  name: string;
  description: string;
  arguments: { name: string; description: string; required: boolean }[];
  options: { flags: string; description: string; default?: unknown; choices?: string[] }[];
  commands: CommandDescription[];
}

export const describeCommand = (command: Command): CommandDescription => ({
  name: command.name(),
  description: command.description(),
  arguments: command.registeredArguments.map((each) => ({
    name: each.name(),
    description: each.description,
    required: each.required,
  })),
  options: command.options.map(({ flags, description, defaultValue, argChoices }) => ({
    flags,
    description,
    default: defaultValue,
    choices: argChoices,
  })),
  commands: command.commands.map(describeCommand),
});

function subcommand(parent: Command, name: string): Command {
  const next = `Choose from ${parent.commands.map((each) => each.name()).join(', ')}.`;
  return (
    parent.commands.find((each) => each.name() === name) ??
    fail('invalid_argument', `There is no command "${name}".`, next)
  );
}

export const helpCommand = (program: Command): Command =>
  new Command('help')
    .description('Describe every command, or one')
    .argument('[command...]', 'The command to describe')
    .option('--json', 'Describe it as JSON')
    .action((path: string[], { json }: { json?: boolean }) => {
      const command = path.reduce(subcommand, program);
      if (json) print(JSON.stringify({ version: VERSION, ...describeCommand(command) }, null, 2));
      else command.outputHelp();
    });
