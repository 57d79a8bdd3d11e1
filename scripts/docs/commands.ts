import { type CommandDescription, describeCommand } from '../../host/cli/commands/help.ts';
import { createProgram } from '../../host/cli/program.ts';
import { flagOf, SETTING_NAMES, SETTING_TABLE } from '../../host/store/setting-table.ts';
import { code, fenced, page, sentence, table } from './markdown.ts';

type Flag = CommandDescription['options'][number];

/** Stands in for a section on each tool, which would only repeat tools.md. */
const CALLING_TOOLS = [
  'Each [tool](tools.md) is a command here. Give its arguments as one JSON object, as flags (`maxChars` is `--max-chars`), or both. `--json` prints the result as JSON.',
  fenced(
    'sh',
    `tabsight call browser_navigate --url example.com\ntabsight call browser_act '{"action": "click", "target": "Learn more"}'`,
  ),
];

const nameOf = ({ flags }: Flag): string | undefined => flags.split(' ')[0];

function meaningOf({ description, choices, default: fallback }: Flag): string {
  const choice = choices ? `: ${choices.map(code).join(', ')}` : '';
  return description + choice + (String(fallback ?? '') ? ` (default ${code(fallback)})` : '');
}

function section(command: CommandDescription, parents: string[]): string[] {
  const path = [...parents, command.name];
  const settings = SETTING_NAMES.filter(
    (name) => !['flagless', 'command'].some((key) => key in SETTING_TABLE[name]),
  ).map(flagOf);
  const takesSettings = settings.every((flag) => command.options.some((option) => nameOf(option) === flag));
  const own = command.options.filter((option) => !(takesSettings && settings.includes(nameOf(option) ?? '')));
  const operands = command.arguments.map(({ name, required }) => (required ? `<${name}>` : `[${name}]`));
  return [
    `${'#'.repeat(Math.max(path.length, 2))} ${path.join(' ')}`,
    sentence(command.description) + (takesSettings ? ' Takes the flags of the [settings](settings.md).' : ''),
    fenced('text', [...path, ...(command.commands.length ? ['<command>'] : operands), '[flags]'].join(' ')),
    table(
      ['Argument or flag', 'Meaning'],
      [
        ...command.arguments.map(({ name, description }) => [code(name), description]),
        ...own.map((option) => [code(option.flags), meaningOf(option)]),
      ],
    ),
    ...(command.name === 'call' ? CALLING_TOOLS : command.commands.flatMap((each) => section(each, path))),
  ];
}

export const commandsPage = (): string =>
  page(
    'Commands',
    'host/cli/',
    'In a checkout, write `npm start -- <command>` for `tabsight <command>`. The flags of a command also apply to the commands under it. `tabsight help --json` gives this page as data.',
    'The exit status is 0 on success, 2 for a wrong argument or setting, and 1 for any other [error](errors.md).',
    ...section(describeCommand(createProgram()), []),
  );
