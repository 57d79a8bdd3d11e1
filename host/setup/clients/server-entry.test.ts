import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pretendMachine } from '../pretend-machine.ts';
import { addServer, removeServer } from './server-entry.ts';

const machine = pretendMachine('linux');
const read = (file) => readFileSync(file, 'utf8');

function scene(text) {
  const folder = mkdtempSync(join(tmpdir(), 'tabsight-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'mcp.json');
  if (text !== undefined) writeFileSync(file, text);
  return { folder, file, client: { name: 'cursor', file } };
}

test.skipIf(process.platform === 'win32')('a link stays a link, and the mode stays', async () => {
  const { folder, file, client } = scene();
  const target = join(folder, 'dotfile');
  symlinkSync(target, file);
  await expect(addServer(machine, client)).rejects.toThrow(`Could not write ${file}`);
  writeFileSync(target, '{}');
  chmodSync(target, 0o640);
  const { backup } = await addServer(machine, client);
  expect(lstatSync(file).isSymbolicLink()).toBe(true);
  expect(read(target)).toContain('tabsight');
  expect([target, backup].map((path) => statSync(path).mode & 0o777)).toEqual([0o640, 0o640]);
});

test('a later change gets a backup of its own', async () => {
  const { file, client } = scene('{"a": 1}');
  const first = await addServer(machine, client);
  expect(await addServer(machine, client)).toBeUndefined();
  writeFileSync(file, '{"a": 2}');
  const second = await addServer(machine, client);
  expect([read(first.backup), read(second.backup)]).toEqual(['{"a": 1}', '{"a": 2}']);
});

test.each([undefined, '', '{ }', '{"mcpServers": {"tabsight": {"command": "npx"}}}'])(
  'removal goes back to %j',
  async (text) => {
    const { folder, client } = scene(text);
    const { backup } = await addServer(machine, client);
    await removeServer(machine, { ...client, backup });
    expect(readdirSync(folder).map((name) => read(join(folder, name)))).toEqual(text === undefined ? [] : [text]);
  },
);

test('removal keeps what the user has changed since', async () => {
  const { file, client } = scene('{"a": 1}');
  const { backup } = await addServer(machine, client);
  writeFileSync(file, read(file).replace('1', '2'));
  await removeServer(machine, { ...client, backup });
  expect(JSON.parse(read(file))).toEqual({ a: 2, mcpServers: {} });
});

test('an entry that starts something else is not removed', async () => {
  const text = '{"mcpServers": {"tabsight": {"command": "npx"}}}';
  const { file, client } = scene(text);
  await removeServer(machine, client);
  expect(read(file)).toBe(text);
});

test.each(['utf16le', 'latin1'])('a file in %s is refused', async (encoding) => {
  const { client } = scene(Buffer.from('{"name": "Zoë"}', encoding));
  await expect(addServer(machine, client)).rejects.toThrow('is not UTF-8');
});
