import { describe, expect, test } from 'vitest';
import { ConfigText, ownArguments } from './config-text.ts';

const config = (name, text) => new ConfigText({ name, file: 'config' }, text);
const add = (name, text, command = ['/t']) => config(name, text).withServer(command);
const remove = (name, text) => config(name, text).withoutServer();

describe('JSON', () => {
  test("the entry follows the file's indent and line ends, and comments stay on their lines", () => {
    const before = '\uFEFF{\r\n\t"mcpServers": {\r\n\t\t"a": {"command":"x"} // mine\r\n\t}\r\n}';
    const entry =
      '\r\n\t\t"tabsight": {\r\n\t\t\t"command": "/t",\r\n\t\t\t"args": [\r\n\t\t\t\t"mcp"\r\n\t\t\t]\r\n\t\t}';
    expect(add('cursor', before)).toBe(before.replace(' // mine', `, // mine${entry}`));
  });

  test.each([
    '{"mcpServers":{"a":{}},"n":12345678901234567890}',
    '{\n  "mcpServers": {\n    "a": {},\n  },\n}\n',
    '{\n  "mcpServers": {\n    // none yet\n  }\n}\n',
    '{\n  "mcpServers": {\n    "a": {} /* x */\n    // "b": {}\n  }\n}\n',
    '{"mcpServers": {"old": {}}, "mcpServers": {"a": {}}}',
    '{\r  "mcpServers": {\r    "a": {}\r  }\r}\r',
  ])('adding twice and removing gives back %j', (before) => {
    const after = add('cursor', before);
    expect(config('cursor', after).words).toEqual(['/t', 'mcp']);
    expect(add('cursor', after)).toBe(after);
    expect(remove('cursor', after)).toBe(before);
  });

  test.each(['', '\n', '// nothing', '{}', '{"servers": null}', '{"servers": {"tabsight": null}}'])(
    '%j gains a section',
    (text) => {
      expect(config('vscode', add('vscode', text)).entry).toEqual({ type: 'stdio', command: '/t', args: ['mcp'] });
    },
  );

  test("an earlier entry keeps the user's arguments and variables", () => {
    const entry = (command, args) =>
      `{"mcpServers": {"tabsight": {"command": ${command}, /* ! */ "args": ${args}, "env": {"A": "1"}}}}`;
    expect(add('cursor', entry('"npx"', '["-y", "tabsight@latest", "mcp", "--headless"]'))).toBe(
      entry('"/t"', '["mcp","--headless"]'),
    );
  });

  test('an entry in the middle goes with its comma', () => {
    const text = '{"mcpServers": {\n  "a": {}, // a\n  "tabsight": {}, "b": {}\n}}';
    expect(remove('cursor', text)).toBe('{"mcpServers": {\n  "a": {}, // a\n   "b": {}\n}}');
  });

  test('OpenCode gets the layout that its file already has', () => {
    const tabsight = { type: 'local', command: ['/t', 'mcp'] };
    expect(JSON.parse(add('opencode', '{}'))).toEqual({ mcp: { tabsight } });
    expect(JSON.parse(add('opencode', '{"mcp": {"servers": {}}}'))).toEqual({ mcp: { servers: { tabsight } } });
    expect(JSON.parse(add('opencode', '{"mcp": {"servers": {"type": "local"}}}')).mcp.tabsight).toEqual(tabsight);
  });
});

describe('TOML', () => {
  test.each([
    '# mine\r\nmodel = "x" # why\r\n\r\n[mcp_servers.a]\r\ncommand = "a"\r\n',
    'note = """\n[mcp_servers.tabsight]\ncommand = "decoy"\n"""\nbig = 9007199254740993\n',
    '[mcp_servers]\na = { command = "a" }\n[[hooks]]\nrun = [\n  ["x"],\n]\n',
    '',
  ])('adding twice and removing gives back %j', (before) => {
    const after = add('codex', before, ['C:\\Zoë\\node.exe', 'C:\\cli.js']);
    expect(config('codex', after).words).toEqual(['C:\\Zoë\\node.exe', 'C:\\cli.js', 'mcp']);
    expect(add('codex', after, ['C:\\Zoë\\node.exe', 'C:\\cli.js'])).toBe(after);
    expect(remove('codex', after)).toBe(before);
  });

  const table = (command, args) =>
    `[ mcp_servers."tabsight" ]\n  command = ${command} # how\n  args = ${args}\n[mcp_servers.tabsight.env]\nA = "1"\n\n# next\n[b]\n`;

  test('an earlier entry is changed in place', () => {
    expect(add('codex', table('"n#px"', '[\n  "tabsight", # it\n  "mcp",\n]'))).toBe(table('"/t"', '[ "mcp" ]'));
  });

  test("removal takes the entry's subtables and leaves the next table's comment", () => {
    expect(remove('codex', table('"/t"', '[]'))).toBe('\n# next\n[b]\n');
  });

  test.each([
    '[mcp_servers]\ntabsight = { command = "npx", env = { A = "1" } }',
    'mcp_servers.tabsight.command = "npx"\nmcp_servers.tabsight.env.A = "1"\n',
    '[mcp_servers.tabsight.env]\nA = "1"\n',
    'x = 1\n[mcp_servers.tabsight]\nenv = { A = "1" }',
  ])('%j keeps its variables', (text) => {
    expect(config('codex', add('codex', text)).entry).toEqual({ command: '/t', args: ['mcp'], env: { A: '1' } });
  });
});

test.each([
  ['cursor', '{\n  "a": 1\n  "b": 2\n}', 'config is not valid JSON: comma expected at line 3, column 3'],
  ['cursor', '{"mcpServers": {"tabsight": {"args": "mcp"}}}', 'not a list of single arguments'],
  ['codex', '[mcp_servers.tabsight]\nargs = ["-c", "tabsight mcp --headless"]', 'not a list of single arguments'],
  ['cursor', '[]', 'does not hold an object'],
  ['cursor', '{"mcpServers": []}', '"mcpServers" in config is not an object'],
  ['cursor', '{"mcpServers": {"tabsight": {"url": "http://localhost/"}}}', 'a server at a URL'],
  ['codex', 'a = 1\nb = \n', /not valid TOML: .* at line 2/],
  ['codex', 'mcp_servers = { a = { command = "a" } }\n', 'cannot be edited safely'],
  ['codex', 'mcp_servers = { a = {}, tabsight = { command = "npx" } }\n', 'cannot be edited safely'],
])('%s refuses %j', (name, text, cause) => {
  expect(() => add(name, text)).toThrow(cause);
});

test.each([
  ['npx -p tabsight tabsight mcp --profile tabsight', 'mcp --profile tabsight'],
  ['node /src/dist/cli.js --env-file /src/tabsight/.env mcp', '--env-file /src/tabsight/.env mcp'],
  ['npm start -- mcp --headless', 'mcp --headless'],
  ['npx tabsight', 'mcp'],
])('of `%s` the user keeps `%s`', (line, kept) => {
  expect(ownArguments(line.split(' ')).join(' ')).toBe(kept);
});
