import { fail, messageOf } from '../../shared/failure.ts';
import { abortable } from '../../shared/waiting.ts';
import { modelOn } from '../models/asking.ts';
import type { Model } from '../models/model.ts';
import type { CompletionRequest, Provider } from '../models/provider.ts';

/** One question. `schema` is the JSON Schema of the answer, and `images` are PNGs in base64. */
export interface ModelRequest extends CompletionRequest {
  signal: AbortSignal;
}

/** Gives the answer as an object, or as JSON text. One that does not fit the schema is asked for again. */
export type Complete = (request: ModelRequest) => string | object | Promise<string | object>;

export interface ModelProvider {
  complete: Complete;
  /** What errors call it. */
  name?: string;
  /** What a question and its answer may take together; 8,192 by default. */
  contextTokens?: number;
  /** Whether it reads `images`. */
  vision?: boolean;
}

/** Gives a caller's model the checks, the deadline and the retries that ours have. */
export function ownModel(given: Complete | ModelProvider, timeoutMs: number): Model {
  const model = typeof given === 'function' ? { complete: given } : given;
  if (typeof model.complete !== 'function') {
    const next = 'To name one of the built-in providers, use the settings llmProvider and llmModel.';
    fail('invalid_argument', 'model is neither a function nor an object with complete().', next);
  }
  const { name = 'the injected model', contextTokens = 8_192, vision = false } = model;
  const complete: Provider['complete'] = async (request, signal) => {
    try {
      const answer = await abortable(Promise.resolve(model.complete({ ...request, signal })), signal);
      const text = typeof answer === 'string' ? answer : JSON.stringify(answer ?? null);
      return { text, cutOff: false, tokens: { input: 0, output: 0 } };
    } catch (error) {
      return fail('model_failed', `The call to ${name} failed (${messageOf(error)}).`, 'Check it, and try again.');
    }
  };
  return modelOn({ name, contextTokens, vision, complete }, timeoutMs);
}
