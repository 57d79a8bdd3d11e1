import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importProblems } from './import-rules.ts';

test.each([
  ['shared/a.ts', "import 'node:fs'", "Node's modules"],
  ['shared/a.ts', "import browser from 'webextension-polyfill'", "browser's API"],
  ['shared/reading/a.ts', "import type { B } from '../../host/store/b.ts'", 'shared/ may not import host/'],
  ['extension/worker/a.ts', "import 'path'", "Node's modules"],
  ['extension/worker/a.ts', "export * from '../page/b.ts'", 'only entrypoints/'],
  ['extension/panel/a.tsx', "import '../entrypoints/b.ts'; <p />", 'only entrypoints/'],
  ['extension/entrypoints/a.ts', "import '../../host/index.ts'", 'extension/ may not import host/'],
  ['host/store/a.ts', "import '../bridge/b.ts'", 'a later row'],
  ['host/skills/a.ts', "import '../extract/b.ts'", 'a later row'],
  ['host/agent/a.ts', "/* é… */ await import('../tools/dispatcher.ts')", 'a later row'],
  ['host/tools/a.ts', "import '../index.ts'", 'a later row'],
  ['host/cli/a.ts', "import '../../scripts/b.ts'", 'host/ may not import scripts/'],
  ['host/cli/a.ts', "import '@modelcontextprotocol/sdk/types.js'", 'MCP SDK'],
  ['host/cli/a.test.ts', "import '@modelcontextprotocol/sdk/types.js'", 'MCP SDK'],
  ['host/helpers/a.ts', '', 'has no row'],
])('%s may not hold %s', (file, source, reason) => {
  expect(importProblems(file, source)).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ['extension/entrypoints/popup/a.tsx', "import '../../panel/b.tsx'"],
  ['extension/page/act/a.ts', "import '../observe/b.ts'; import '../../../shared/c.ts'"],
  ['host/research/a.ts', "import '../extract/b.ts'; import '../models/c.ts'; import 'node:fs'"],
  ['host/cli/a.ts', "await import('../mcp/server.ts')"],
  ['host/mcp/a.ts', "import '@modelcontextprotocol/sdk/types.js'"],
  ['shared/a.test.ts', "import 'node:fs'"],
])('%s may hold %s', (file, source) => {
  expect(importProblems(file, source)).toEqual([]);
});

/** Runs Node on `args` in a scratch project that has our Biome settings and these files. */
function runIn(files, ...args) {
  const root = mkdtempSync(join(tmpdir(), 'tabsight-rules-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync('.biome.json', join(root, '.biome.json'));
  for (const folder of ['shared', 'host', 'extension']) mkdirSync(join(root, folder));
  for (const [file, source] of Object.entries({ '.gitignore': 'dist', ...files })) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), source);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

test('the check fails on a violation, and names it', () => {
  const files = { 'host/store/deep/a.ts': "import '../../cli/b.ts';" };
  const result = runIn(files, resolve('node_modules/tsx/dist/cli.mjs'), resolve('scripts/check-imports.ts'));
  expect(result).toEqual({ status: 1, output: expect.stringContaining('host/store/deep/a.ts imports ../../cli/b.ts') });
});

test('the linter fails on a circle, and on chrome in shared/', () => {
  const files = {
    'host/store/a.ts': "import type { B } from './b.ts'; export type A = B[];",
    'host/store/b.ts': "import type { A } from './a.ts'; export type B = { a: A };",
    'shared/c.ts': 'export const id = chrome.runtime.id;',
  };
  const { status, output } = runIn(files, resolve('node_modules/@biomejs/biome/bin/biome'), 'lint');
  expect(status).toBe(1);
  expect(output).toContain('noImportCycles');
  expect(output).toContain('noRestrictedGlobals');
});
