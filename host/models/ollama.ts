import type { ChatResponse, GenerateResponse, ShowResponse } from 'ollama/browser';
import { fail } from '../../shared/failure.ts';
import type { Settings } from '../store/setting-table.ts';
import { clientOf, ollamaFault, serverAt } from './ollama-server.ts';
import type { Completion, CompletionRequest, Provider, WrittenToken } from './provider.ts';

/** Before this release, /api/chat drops the schema when a thinking model is told not to think; /api/generate keeps it. */
const SCHEMA_WITHOUT_THINKING = '0.31.2';

function trainedContext({ model_info: info = new Map() }: ShowResponse): number {
  const [, length] = Object.entries(info).find(([key]) => /^[^.]+\.context_length$/.test(key)) ?? [];
  return Number(length) || Number.POSITIVE_INFINITY;
}

async function dropsSchema(url: string): Promise<boolean> {
  const { version } = await clientOf(url).version();
  return version.localeCompare(SCHEMA_WITHOUT_THINKING, 'en', { numeric: true }) < 0;
}

const textOf = ({ message, response }: Partial<ChatResponse & GenerateResponse>): string =>
  message?.content ?? response ?? '';

export async function openOllama(settings: Settings, model: string): Promise<Provider> {
  const { ollamaBaseUrl: url, ollamaKeepAlive } = settings;
  const server = serverAt(url, model);
  const raise = (error: unknown): never => {
    throw ollamaFault(server, error);
  };
  const shown = await clientOf(url).show({ model }).catch(raise);
  const { capabilities = ['completion'] } = shown;
  if (!capabilities.includes('completion')) {
    fail('model_unavailable', `${model} is not a chat model.`, 'Choose another with `tabsight configure`.');
  }
  const contextTokens = Math.min(settings.ollamaNumCtx, trainedContext(shown));
  const byGenerate = capabilities.includes('thinking') && (await dropsSchema(url).catch(raise));

  async function complete(request: CompletionRequest, signal: AbortSignal): Promise<Completion> {
    const { system, prompt, images, schema, maxTokens, temperature } = request;
    const common = {
      model,
      format: schema,
      stream: true,
      think: false,
      logprobs: true,
      // Left on, these two would cut a long prompt without a word.
      truncate: false,
      shift: false,
      keep_alive: ollamaKeepAlive,
      // A model's own penalties would punish it for copying from the prompt, which is its whole task here.
      options: { num_ctx: contextTokens, num_predict: maxTokens, temperature, repeat_penalty: 1, presence_penalty: 0 },
    } as const;
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: prompt, images },
    ];
    const client = clientOf(url, signal);
    const parts = await (byGenerate
      ? client.generate({ ...common, system, prompt, images })
      : client.chat({ ...common, messages }));
    const written: WrittenToken[] = [];
    const completion = { text: '', cutOff: false, written, tokens: { input: 0, output: 0 } };
    for await (const part of parts) {
      completion.text += textOf(part);
      written.push(...(part.logprobs ?? []));
      completion.cutOff = part.done_reason === 'length';
      completion.tokens = { input: part.prompt_eval_count ?? 0, output: part.eval_count ?? 0 };
    }
    return completion;
  }

  return {
    name: model,
    contextTokens,
    vision: settings.llmVision ?? capabilities.includes('vision'),
    complete: (request, signal) => complete(request, signal).catch(raise),
  };
}
