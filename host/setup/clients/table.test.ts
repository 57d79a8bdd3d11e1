import { expect, test } from 'vitest';
import { pretendMachine } from '../pretend-machine.ts';
import { configFileOf } from './table.ts';

test.each([
  ['darwin', 'claude-desktop', {}, '/Users/mira/Library/Application Support/Claude/claude_desktop_config.json'],
  ['darwin', 'vscode', { XDG_CONFIG_HOME: '/xdg' }, '/Users/mira/Library/Application Support/Code/User/mcp.json'],
  ['darwin', 'opencode', {}, '/Users/mira/.config/opencode/opencode.json'],
  ['win32', 'vscode', { APPDATA: 'D:\\Roaming' }, 'D:\\Roaming\\Code\\User\\mcp.json'],
  ['win32', 'cursor', {}, 'C:\\Users\\Mira\\.cursor\\mcp.json'],
  ['win32', 'opencode', {}, 'C:\\Users\\Mira\\.config\\opencode\\opencode.json'],
  ['linux', 'vscode', { XDG_CONFIG_HOME: '/xdg' }, '/xdg/Code/User/mcp.json'],
  ['linux', 'claude-code', {}, '/home/mira/.claude.json'],
  ['linux', 'claude-code', { CLAUDE_CONFIG_DIR: '/claude' }, '/claude/.claude.json'],
  ['linux', 'opencode', { OPENCODE_CONFIG: '/my.jsonc' }, '/my.jsonc'],
  ['linux', 'codex', { CODEX_HOME: '' }, '/home/mira/.codex/config.toml'],
  ['linux', 'codex', { CODEX_HOME: '/codex' }, '/codex/config.toml'],
])('on %s, %s with %j reads %s', (platform, client, env, file) => {
  expect(configFileOf(pretendMachine(platform, { env }), client)).toBe(file);
});

test('OpenCode keeps the file that it has', () => {
  const file = '/home/mira/.config/opencode/opencode.jsonc';
  expect(configFileOf(pretendMachine('linux', { files: [file] }), 'opencode')).toBe(file);
});

test("the packaged Claude Desktop gets its private file, unless that would hide the user's config", () => {
  const app = 'C:\\Users\\Mira\\AppData\\Local\\Packages\\Claude_abc123';
  const packaged = `${app}\\LocalCache\\Roaming\\Claude\\claude_desktop_config.json`;
  const plain = 'C:\\Users\\Mira\\AppData\\Roaming\\Claude\\claude_desktop_config.json';
  const chosen = (...files) => configFileOf(pretendMachine('win32', { files }), 'claude-desktop');
  expect([chosen(), chosen(app), chosen(plain, packaged), chosen(plain, app)]).toEqual([
    plain,
    packaged,
    packaged,
    plain,
  ]);
});
