import { z } from 'zod';
import { modelFor } from '../../host/models/choose.ts';
import { roomLeft } from '../../host/models/model.ts';
import { loadSettings } from '../../host/store/settings.ts';
import { expect, test } from '../support/fixtures.ts';
import { REAL } from './settings.ts';

const texts = ['Blue kettle', 'K-204', '$24.50', 'In stock'];
const question = {
  system: 'Choose the text of the page that answers the question.',
  prompt: 'Page: Blue kettle. Item K-204. Price: $24.50. In stock.\nWhat is the price?',
  schema: z.object({ answer: z.enum(texts) }),
};

const open = async (home, env = {}) => modelFor(await loadSettings({ home: home.path }, { ...REAL, ...env }));

test('Ollama keeps to the schema, counts tokens and says how sure it was', async ({ home }) => {
  const { value, confidence, tokens } = await (await open(home)).ask(question);
  expect(texts).toContain(value.answer);
  expect(confidence).toBeGreaterThan(0);
  expect(confidence).toBeLessThan(1);
  expect(tokens.input).toBeGreaterThan(30);
  expect(tokens.output).toBeGreaterThan(3);
});

test("so does Ollama's OpenAI-compatible endpoint", async ({ home }) => {
  const env = { LLM_PROVIDER: 'openai', LLM_BASE_URL: REAL.OLLAMA_BASE_URL, LLM_MODEL: REAL.OLLAMA_MODEL };
  const { value, confidence, tokens } = await (await open(home, env)).ask(question);
  expect(texts).toContain(value.answer);
  expect(confidence).toBeGreaterThan(0);
  expect(tokens.input).toBeGreaterThan(30);
});

test('a prompt that passes our estimate but not the context is refused, not cut', async ({ home }) => {
  const model = await open(home, { OLLAMA_NUM_CTX: '1024' });
  // Rare signs take a small vocabulary three tokens each.
  const dense = { ...question, prompt: '⨁⨂⩕⫷'.repeat(110) };
  expect(roomLeft(model, dense)).toBeGreaterThanOrEqual(0);
  await expect(model.ask(dense)).rejects.toMatchObject({ code: 'too_large' });
});

test('`configure --check` tries the model, and names the command for a missing one', async ({ home }) => {
  expect(await home.run(['configure', '--check'], REAL)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('It works'),
  });
  expect(await home.run(['configure', '--check'], { ...REAL, OLLAMA_MODEL: 'absent' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('`ollama pull absent`'),
  });
});
