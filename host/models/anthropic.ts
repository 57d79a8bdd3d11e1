import Anthropic, { APIConnectionError, APIError } from '@anthropic-ai/sdk';
import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { messageOf } from '../../shared/failure.ts';
import type { Settings } from '../store/setting-table.ts';
import { endpointOf, REASONING_TOKENS } from './endpoint.ts';
import { faultOf, type Trouble, wasDropped } from './faults.ts';
import type { Completion, CompletionRequest, Provider } from './provider.ts';

function troubleOf(error: unknown): Trouble {
  if (!(error instanceof APIError)) return { said: messageOf(error) };
  const { status, headers, message, error: body } = error;
  return {
    unreachable: error instanceof APIConnectionError && !wasDropped(error),
    status,
    said: body?.error?.message ?? message,
    retryAfter: headers?.get('retry-after'),
  };
}

export async function openAnthropic(settings: Settings): Promise<Provider> {
  const endpoint = await endpointOf('anthropic', settings);
  const { url, key, model } = endpoint;
  // Only an API key is ever sent: the client must not look for a login of the user's.
  const credentials = { apiKey: key ?? 'none', authToken: null };
  const client = new Anthropic({ baseURL: url, ...credentials, maxRetries: 0, logLevel: 'off' });

  async function complete(request: CompletionRequest, signal: AbortSignal): Promise<Completion> {
    const { system, prompt, images, schema, maxTokens } = request;
    const pictures = images.map(
      (data) => ({ type: 'image', source: { type: 'base64', media_type: 'image/png', data } }) as const,
    );
    const { content, stop_reason, usage } = await client.messages.create(
      {
        model,
        system,
        messages: [{ role: 'user', content: [...pictures, { type: 'text', text: prompt }] }],
        max_tokens: maxTokens + REASONING_TOKENS,
        // The API refuses bounds and some other keywords; zod checks those on arrival.
        output_config: { format: { type: 'json_schema', schema: transformJSONSchema(schema) } },
      },
      { signal },
    );
    return {
      text: content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      cutOff: stop_reason === 'max_tokens',
      tokens: { input: usage.input_tokens, output: usage.output_tokens },
    };
  }

  return {
    name: model,
    contextTokens: settings.llmContext,
    vision: settings.llmVision ?? true,
    complete: (request, signal) =>
      complete(request, signal).catch((error) => Promise.reject(faultOf(endpoint, troubleOf(error)))),
  };
}
