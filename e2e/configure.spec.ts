import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from './support/fixtures.ts';
import { CLI } from './support/home.ts';
import { startHosted } from './support/hosted.ts';
import { startOllama } from './support/ollama.ts';

const UNSET = { LLM_PROVIDER: '' };
const RIGHT = { answer: '$24.50' };
const KEY = 'sk-made-up-for-a-test';

const fileOf = (home, name) => join(home.path, '.tabsight', name);

const withInput = (home, args, input) =>
  new Promise<{ failed: boolean; output: string }>((resolve) => {
    const env = { ...home.env, ...UNSET };
    execFile(process.execPath, [CLI, 'configure', ...args], { env }, (error, stdout, stderr) =>
      resolve({ failed: Boolean(error), output: stdout + stderr }),
    ).stdin.end(input);
  });

test('pulls a local model, tries it, and saves it beside what the user wrote', async ({ home }) => {
  const ollama = await startOllama(() => RIGHT, { models: [] });
  const config = fileOf(home, 'config.json');
  mkdirSync(join(config, '..'));
  writeFileSync(config, '\ufeff{\r\n  // slow site\r\n  "navigationTimeout": "45s",\r\n  "llm_provider": "none",\r\n}');

  const first = await home.run(['configure', '--provider', 'Ollama', '--url', ollama.url], UNSET);
  expect(first.stdout).toMatch(/Pulling qwen3.5:4b\n50% of 0.4 GB\n100% of 0.4 GB\n.*\nIt works: .* rightly/);
  const saved = readFileSync(config, 'utf8');
  expect(saved).toMatch(/\/\/ slow site.*"45s".*"llm_provider": "ollama".*"ollamaModel": "qwen3.5:4b"/s);

  ollama.models.length = 0;
  const missing = await home.run(['configure', '--check'], UNSET);
  expect([missing.status, missing.stderr]).toEqual([1, expect.stringContaining('`ollama pull qwen3.5:4b`')]);
  expect((await home.run(['configure', '--missing-only'], UNSET)).stdout).toMatch(/Pulling.*No setting was missing/s);
  expect(readFileSync(config, 'utf8')).toBe(saved);

  ollama.close();
  const { stdout } = await home.run(['doctor', '--browser', 'absent'], UNSET);
  expect(stdout).toMatch(/fault +Model: Ollama at .* does not answer\.\n +Fix: Run `ollama serve`/);
});

test('stores a key privately once it works, and never shows it', async ({ home }) => {
  const hosted = await startHosted('openai', ({ headers }) =>
    headers.authorization === `Bearer ${KEY}` ? RIGHT : hosted.replies.status(401),
  );
  const flags = ['--provider', 'openai', '--url', hosted.url, '--model', 'scripted', '--key-stdin'];
  expect(await withInput(home, flags, 'wrong')).toEqual({
    failed: true,
    output: expect.stringContaining('refused the key'),
  });
  expect(['config.json', 'keys.json'].filter((name) => existsSync(fileOf(home, name)))).toEqual([]);

  const { failed, output } = await withInput(home, flags, `\ufeff${KEY}\r\n`);
  expect(failed, output).toBe(false);
  expect(output + readFileSync(fileOf(home, 'config.json'), 'utf8')).not.toContain(KEY);
  if (process.platform !== 'win32') expect(statSync(fileOf(home, 'keys.json')).mode & 0o777).toBe(0o600);
  expect((await home.run(['configure', '--check'], UNSET)).stdout).toContain('It works');

  const off = await home.run(['configure', '--provider', 'none'], { LLM_PROVIDER: 'openai' });
  expect(off.stdout).toContain('LLM_PROVIDER is set to something else');
  expect(JSON.parse(readFileSync(fileOf(home, 'config.json'), 'utf8'))).toEqual({ version: 1, llmProvider: 'none' });
  hosted.close();
});

test('checks Anthropic with the usual variables', async ({ home }) => {
  const hosted = await startHosted('anthropic', () => RIGHT);
  const env = { ...hosted.env, LLM_MODEL: '', ANTHROPIC_MODEL: 'scripted', ANTHROPIC_API_KEY: KEY };
  expect((await home.run(['configure', '--check'], env)).stdout).toMatch(/^Trying scripted.*\nIt works/);
  hosted.close();
});

test('with no terminal and no provider, it names the flag', async ({ home }) => {
  const { status, stderr } = await home.run(['configure'], UNSET);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Give --provider')]);
});

test('a wrong provider, a wrong address and a stopped Ollama are each told plainly', async ({ home }) => {
  const unknown = await home.run(['configure', '--provider', 'gemini'], UNSET);
  expect(unknown.stderr).toContain('--provider is "gemini"');

  const server = createServer((_request, response) => response.writeHead(404).end('404 page not found'));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const other = await home.run(['configure', '--provider', 'ollama', '--url', `${url}/v1`], UNSET);
  expect([other.stdout, other.stderr]).toEqual(['', expect.stringContaining('answers, but not as Ollama does')]);

  await new Promise((resolve) => server.close(resolve));
  const stopped = await home.run(['configure', '--provider', 'ollama', '--url', url], UNSET);
  expect(stopped.stderr).toContain('(install it from https://ollama.com/download), or set');
});
