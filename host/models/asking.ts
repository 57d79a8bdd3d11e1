import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import type { CallOptions } from '../../shared/protocol/peer.ts';
import { confidenceOf } from './confidence.ts';
import { TO_FIT } from './faults.ts';
import { ANSWER_TOKENS, type Answer, type Model, type Question, roomLeft } from './model.ts';
import { type Completion, type CompletionRequest, PassingFault, type Provider } from './provider.ts';

const FIRST_WAIT_MS = 250;
/** At temperature 0 a second attempt would repeat the first one's mistake. */
const RETRY_TEMPERATURE = 0.3;
/** What a server that does not enforce the schema may let a model put around its JSON. */
const WRAPPING = /^\s*(?:<think>.*?<\/think>\s*)?(?:```(?:json)?)?|```\s*$/gis;

function readAnswer<Value>({ text, cutOff }: Completion, schema: z.ZodType<Value>): { value: Value } | string {
  try {
    const parsed = schema.safeParse(JSON.parse(text.replace(WRAPPING, '')));
    return parsed.success ? { value: parsed.data } : 'was not one of those allowed';
  } catch {
    return cutOff ? 'ran past its length' : 'was not JSON';
  }
}

function requestOf(provider: Provider, question: Question<unknown>): CompletionRequest {
  const { system, prompt, images = [], maxTokens = ANSWER_TOKENS } = question;
  const { name, contextTokens, vision } = provider;
  if (images.length > 0 && !vision) {
    fail('model_unavailable', `${name} cannot read pictures.`, 'Choose one that can with `tabsight configure`.');
  }
  if (roomLeft(provider, question) < 0) {
    fail('too_large', `The prompt does not fit the ${contextTokens} tokens of ${name}.`, TO_FIT);
  }
  const { $schema: _dialect, ...schema } = z.toJSONSchema(question.schema);
  return { system: `${system}\nAnswer in JSON.`, prompt, schema, images, maxTokens, temperature: 0 };
}

/** A server that let a wrong answer through may not show the model the schema, so the next prompt does, if it fits. */
function withSchema(provider: Provider, question: Question<unknown>, { schema }: CompletionRequest): string {
  const prompt = `${question.prompt}\n\nThe answer must fit this JSON Schema: ${JSON.stringify(schema)}`;
  return roomLeft(provider, { ...question, prompt }) < 0 ? question.prompt : prompt;
}

async function askUntilValid<Value>(
  provider: Provider,
  question: Question<Value>,
  signal: AbortSignal,
): Promise<Answer<Value>> {
  let request = requestOf(provider, question);
  const tokens = { input: 0, output: 0 };
  for (let attempt = 1; ; attempt++) {
    const isLast = attempt === LIMITS.modelAttempts;
    try {
      const completion = await provider.complete(request, signal);
      tokens.input += completion.tokens.input;
      tokens.output += completion.tokens.output;
      const read = readAnswer(completion, question.schema);
      if (typeof read !== 'string') return { ...read, confidence: confidenceOf(completion.written), tokens };
      if (isLast) {
        const next = 'Try again, or choose a larger model with `tabsight configure`.';
        fail('bad_answer', `In ${attempt} attempts the answer of ${provider.name} ${read}.`, next);
      }
      request = { ...request, prompt: withSchema(provider, question, request), temperature: RETRY_TEMPERATURE };
    } catch (error) {
      if (isLast || !(error instanceof PassingFault)) throw error;
      const waitMs = error.waitMs ?? FIRST_WAIT_MS * 2 ** (attempt - 1);
      if (waitMs > LIMITS.modelWaitMs) throw error;
      await sleep(waitMs, undefined, { signal });
    }
  }
}

/** Gives a provider what every model does alike. `timeoutMs` covers all attempts at one question. */
export function modelOn(provider: Provider, timeoutMs: number): Model {
  const { name, contextTokens, vision } = provider;
  async function ask<Value>(question: Question<Value>, { signal }: CallOptions = {}): Promise<Answer<Value>> {
    signal?.throwIfAborted();
    const deadline = AbortSignal.timeout(timeoutMs);
    try {
      return await askUntilValid(provider, question, signal ? AbortSignal.any([signal, deadline]) : deadline);
    } catch (error) {
      signal?.throwIfAborted();
      if (!deadline.aborted) throw error;
      const next = 'Raise --model-timeout, or choose a smaller model with `tabsight configure`.';
      return fail('timeout', `${name} did not answer in ${timeoutMs / 1_000} s.`, next);
    }
  }
  return { name, contextTokens, vision, ask };
}
