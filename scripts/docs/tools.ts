import { TOOLS } from '../../shared/tools/index.ts';
import { job } from '../../shared/tools/job.ts';
import { inputSchema, type JsonSchema } from '../../shared/tools/schema.ts';
import type { ToolSpec } from '../../shared/tools/spec.ts';
import { ACTIONS } from '../../shared/tools/step.ts';
import { code, fenced, page, table } from './markdown.ts';

type Listed = Omit<ToolSpec, 'set' | 'output'> & { set?: string };

const EFFECTS: Record<ToolSpec['effect'], string> = {
  read: 'Leaves the page alone',
  move: 'Changes what a tab shows',
  write: 'Can change things on a site',
};

/** The meaning of arguments whose schemas say nothing, to spare a model's tokens. */
const COMMON: Record<string, string> = {
  tab: 'Tab number, or `"current"` to [borrow the user\'s tab](sharing.md); by default the session\'s own current tab',
  cursor: 'From the previous reply, to get the next part',
  maxChars: 'Characters in one reply',
  steps: 'Several [actions](#actions), done in order',
  target: 'A ref, a description, `css=…` or a point',
};

function typeOf({ type = 'any', enum: choices, items, properties }: JsonSchema): string {
  if (choices) return choices.map(code).join(', ');
  if (items) return `list of ${typeOf(items)}`;
  return properties ? code(`{${Object.keys(properties).join(', ')}}`) : type;
}

function argumentTable(tool: Listed): string {
  const { properties = {}, required = [] } = inputSchema(tool);
  const rows = Object.entries(properties).map(([name, schema]) => [
    code(name) + (required.includes(name) ? ' (required)' : ''),
    typeOf(schema),
    schema.description ?? COMMON[name] ?? '',
  ]);
  return table(['Argument', 'Type', 'Meaning'], rows);
}

const section = (tool: Listed): string[] => [
  `## ${tool.name}`,
  tool.description,
  tool.details,
  tool.aliases ? `Also accepted as ${tool.aliases.map(code).join(', ')}.` : '',
  argumentTable(tool),
  fenced('json', JSON.stringify(tool.example)),
];

export function toolsPage(): string {
  const tools: Listed[] = [...TOOLS, job];
  const need = (word: string): string => (word === 'none' ? '' : word);
  return page(
    'Tools',
    'shared/tools/',
    'An MCP client, `tabsight call <tool>` and `openTools` of the library all take the same arguments. `tabsight mcp --tools` chooses the sets to offer. A tool that cannot do its work gives an [error](errors.md).',
    table(
      ['Tool', 'Set', 'Effect'],
      tools.map(({ name, set, effect }) => [
        `[${code(name)}](#${name})`,
        set ? code(set) : 'every set',
        set ? EFFECTS[effect] : 'That of the call it waits for',
      ]),
    ),
    ...tools.flatMap(section),
    '## Actions',
    'What each `action` of `browser_act` takes. Any of them may have `until`, a text to wait for afterwards.',
    table(
      ['Action', '`target`', '`value`', 'What it does'],
      Object.entries(ACTIONS).map(([name, { target, value, does }]) => [code(name), need(target), need(value), does]),
    ),
  );
}
