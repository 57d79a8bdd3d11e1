import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { startHosted } from '../../e2e/support/hosted.ts';
import { replies as ollamaReplies, startOllama } from '../../e2e/support/ollama.ts';
import { storeKey } from '../store/keys.ts';
import { loadSettings } from '../store/settings.ts';
import { modelFor } from './choose.ts';
import { roomLeft } from './model.ts';

const question = { system: 'Pick.', prompt: 'The price?', schema: z.object({ pick: z.enum(['$5', '$7']) }) };
const RIGHT = { pick: '$5' };
const KEY = 'sk-made-up-for-a-test';

function scratch() {
  const home = mkdtempSync(join(tmpdir(), 'models-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  return home;
}

const open = async (env, home = scratch()) => modelFor(await loadSettings({ home }, env));

async function serve(provider, options?) {
  const server = await (provider === 'ollama' ? startOllama(() => RIGHT, options) : startHosted(provider, () => RIGHT));
  onTestFinished(server.close);
  return Object.assign(server, provider === 'ollama' && { replies: ollamaReplies });
}

/** A model whose server gives these replies in turn, and then the last one again. */
async function scripted(provider, inTurn = (_replies) => [RIGHT], env = {}) {
  const server = await serve(provider);
  const turns = inTurn(server.replies);
  server.script = (_call, earlier) => turns[earlier] ?? turns.at(-1);
  return { server, calls: server.calls, model: await open({ ...server.env, LLM_API_KEY: KEY, ...env }) };
}

describe.each(['ollama', 'openai', 'anthropic'])('%s', (provider) => {
  test('sends the schema, and gives the value with its tokens', async () => {
    const { model, calls } = await scripted(provider);
    const { value, tokens } = await model.ask(question);
    expect(value).toEqual(RIGHT);
    expect(Math.min(tokens.input, tokens.output)).toBeGreaterThan(0);
    expect(JSON.stringify(calls[0].body)).toContain('"enum":["$5","$7"]');
  });

  test.each([
    ['malformed JSON', (replies) => replies.text('{"pick": "$5'), 'bad_answer'],
    ['an invented value', () => ({ pick: '$6' }), 'bad_answer'],
    ['an error in mid-stream', (replies) => replies.breakOff('{"pick":"$7"}'), 'model_failed'],
    ['a busy server', (replies) => replies.status(429), 'model_failed'],
    ['a fault of the server', (replies) => replies.status(500), 'model_failed'],
  ])('tries again after %s, three times in all', async (_name, bad, code) => {
    const { model, calls } = await scripted(provider, (replies) => [bad(replies), RIGHT, bad(replies)]);
    expect((await model.ask(question)).value).toEqual(RIGHT);
    await expect(model.ask(question)).rejects.toMatchObject({ code });
    expect(calls).toHaveLength(2 + 3);
  });

  test('reads JSON in a fence, and shows the schema after a wrong answer', async () => {
    const fenced = '<think>Hm.</think>\n```json\n{"pick": "$5"}\n```\n';
    const { model, calls } = await scripted(provider, (replies) => [replies.text('It is $5.'), replies.text(fenced)]);
    expect((await model.ask(question)).value).toEqual(RIGHT);
    expect(calls.map(({ body }) => JSON.stringify(body.messages).includes('JSON Schema'))).toEqual([false, true]);
  });

  test.each([undefined, '{"'])('gives up on a hang after %s', async (start) => {
    const { model, calls } = await scripted(provider, (replies) => [replies.hang(start)], {
      TABSIGHT_MODEL_TIMEOUT: '300ms',
    });
    await expect(model.ask(question)).rejects.toMatchObject({
      code: 'timeout',
      next: expect.stringContaining('--model-timeout'),
    });
    await calls[0]?.closed;
  });

  test.each([undefined, '{"'])('hangs up when it is cancelled after %s', async (start) => {
    const { model, calls } = await scripted(provider, (replies) => [replies.hang(start)]);
    const caller = new AbortController();
    const answer = model.ask(question, { signal: caller.signal });
    await vi.waitUntil(() => calls.length, 10_000);
    caller.abort();
    await expect(answer).rejects.toMatchObject({ name: 'AbortError' });
    await calls[0].closed;
    expect(calls).toHaveLength(1);
  });

  test.each([
    [404, 'no such model', 'model_unavailable', /tabsight configure/],
    [401, 'bad key', 'model_unavailable', /LLM_API_KEY/],
    [400, 'the input length exceeds the context length', 'too_large', /OLLAMA_NUM_CTX/],
    [400, 'nonsense', 'model_failed', /configure --check/],
  ])('does not repeat after %i %s', async (status, said, code, next) => {
    const { model, calls } = await scripted(provider, (replies) => [replies.status(status, said)]);
    await expect(model.ask(question)).rejects.toMatchObject({ code, next: expect.stringMatching(next) });
    expect(calls).toHaveLength(1);
  });

  test('says how to start a stopped server', async () => {
    const { model, server } = await scripted(provider);
    server.close();
    const next = expect.stringMatching(provider === 'ollama' ? /`ollama serve`/ : /Start it/);
    await expect(model.ask(question)).rejects.toMatchObject({ code: 'model_unavailable', next });
  });

  test('sends whole what fits, and nothing of what does not', async () => {
    const { model, calls } = await scripted(provider);
    const prompt = 'word '.repeat(roomLeft(model, { system: question.system }));
    await model.ask({ ...question, prompt });
    await expect(model.ask({ ...question, prompt: `${prompt}more` })).rejects.toMatchObject({ code: 'too_large' });
    expect(calls.map(({ body }) => JSON.stringify(body).includes(prompt))).toEqual([true]);
  });

  test('sends pictures only to a model with vision', async () => {
    const pictured = { ...question, images: ['cGljdHVyZQ=='] };
    const blind = await scripted(provider, undefined, { LLM_VISION: 'false' });
    await expect(blind.model.ask(pictured)).rejects.toThrow('cannot read pictures');
    const { model, calls } = await scripted(provider, undefined, { LLM_VISION: 'true' });
    await model.ask(pictured);
    expect(JSON.stringify(calls[0].body)).toContain('cGljdHVyZQ==');
  });
});

describe('Ollama alone', () => {
  test("has one context size for all calls, within the model's own, and never cuts", async () => {
    const server = await serve('ollama', { context: 4_096 });
    const model = await open({ ...server.env, OLLAMA_KEEP_ALIVE: '-1' });
    await model.ask(question);
    await model.ask({ ...question, prompt: 'long '.repeat(2_000), maxTokens: 20 });
    const same = { truncate: false, shift: false, keep_alive: -1, options: { num_ctx: 4_096 } };
    expect(server.calls.map(({ body }) => body)).toMatchObject([same, same]);
  });

  test('gives a confidence when there are log-probabilities', async () => {
    const { model } = await scripted('ollama', (replies) => [replies.sure(RIGHT, 0.6), RIGHT]);
    expect((await model.ask(question)).confidence).toBeCloseTo(0.6);
    expect((await model.ask(question)).confidence).toBeUndefined();
  });

  test.each([
    ['0.24.0', '/api/generate'],
    ['0.31.10', '/api/chat'],
  ])('asks a thinking model under %s by %s, which keeps the schema', async (version, path) => {
    const server = await serve('ollama', { version, capabilities: ['completion', 'thinking'] });
    expect((await (await open(server.env)).ask(question)).value).toEqual(RIGHT);
    expect(server.calls).toMatchObject([{ path, body: { think: false } }]);
  });

  test('is used unasked only while it answers and has a chat model', async () => {
    const unasked = async (options) => (await open({ OLLAMA_BASE_URL: (await serve('ollama', options)).url }))?.name;
    expect(await unasked({ models: ['other', 'qwen3.5:4b'] })).toBe('qwen3.5:4b');
    expect(await unasked({ models: ['other'] })).toBe('other');
    expect(await unasked({ models: [] })).toBeUndefined();
    expect(await unasked({ capabilities: ['embedding'] })).toBeUndefined();
    const stopped = await serve('ollama');
    stopped.close();
    expect(await open({ OLLAMA_BASE_URL: stopped.url })).toBeUndefined();
    await expect(open(stopped.env)).rejects.toMatchObject({ next: expect.stringContaining('`ollama serve`') });
  });

  test('names the command for a missing model, and is left alone by none', async () => {
    const { env, site } = await serve('ollama');
    expect(await open({ ...env, LLM_PROVIDER: ' None ' })).toBeUndefined();
    expect(site.visits).toEqual([]);
    const next = expect.stringContaining('`ollama pull absent`');
    await expect(open({ ...env, OLLAMA_MODEL: 'absent' })).rejects.toMatchObject({ next });
  });
});

describe('hosted', () => {
  test('leaves out for good what a reasoning model refuses', async () => {
    const server = await serve('openai');
    server.script = ({ body }) => {
      const refused = ['temperature', 'logprobs'].find((name) => name in body);
      return refused ? server.replies.status(400, `Unsupported parameter: '${refused}'`) : RIGHT;
    };
    const model = await open(server.env);
    await model.ask(question);
    await model.ask(question);
    expect(server.calls).toHaveLength(3 + 1);
  });

  test("takes a router's error under status 200 for a fault", async () => {
    const { model } = await scripted('openai', (replies) => [replies.body({ error: { message: 'upstream died' } })]);
    await expect(model.ask(question)).rejects.toThrow('upstream died');
  });

  test.each(['openai', 'anthropic'])('%s does not wait for minutes, or repeat the key', async (provider) => {
    const slowDown = (replies) => [replies.status(429, `${KEY} is over its limit`, { 'retry-after': '600' })];
    const { model, calls } = await scripted(provider, slowDown);
    await expect(model.ask(question)).rejects.toThrow('answered 429: "[key] is over its limit"');
    expect(calls).toHaveLength(1);
  });

  test('Anthropic gets no bounds, which are checked on arrival', async () => {
    const { model, calls } = await scripted('anthropic', () => [{ stars: 9 }, { stars: 4 }]);
    const { value } = await model.ask({ ...question, schema: z.object({ stars: z.number().max(5) }) });
    expect(value).toEqual({ stars: 4 });
    expect(calls[0].body.output_config.format.schema.properties.stars).not.toHaveProperty('maximum');
  });

  test('a key goes only to the server and the provider that it is for', async () => {
    const [first, second, home] = [await serve('openai'), await serve('anthropic'), scratch()];
    await storeKey(home, first.url, 'stored');
    const usual = { OPENAI_API_KEY: 'for-openai', ANTHROPIC_API_KEY: 'for-anthropic', ANTHROPIC_MODEL: 'claude' };
    await (await open({ ...first.env, ...usual }, home)).ask(question);
    await (await open({ ...second.env, ...usual, LLM_MODEL: '' }, home)).ask(question);
    expect(first.calls[0].headers.authorization).toBe('Bearer stored');
    expect(JSON.stringify(second.calls[0].headers).match(/for-\w+|stored/g)).toEqual(['for-anthropic']);
    expect(second.calls[0].body.model).toBe('claude');

    writeFileSync(join(home, 'config.json'), JSON.stringify({ llmProvider: 'openai', llmBaseUrl: first.url }));
    expect((await loadSettings({ home }, { LLM_PROVIDER: 'anthropic' })).llmBaseUrl).toBeUndefined();
    await expect(open({ LLM_PROVIDER: 'anthropic' }, home)).rejects.toThrow('There is no key for anthropic.');
  });
});
