import { type Failure, TabsightError } from '../../shared/failure.ts';
import type { Model, TokenCount } from './model.ts';

export type JsonSchema = Record<string, unknown>;

export interface CompletionRequest {
  system: string;
  prompt: string;
  schema: JsonSchema;
  images: string[];
  maxTokens: number;
  temperature: number;
}

export interface WrittenToken {
  token: string;
  logprob: number;
}

export interface Completion {
  text: string;
  /** The model ran out of tokens before it had finished. */
  cutOff: boolean;
  written?: WrittenToken[];
  tokens: TokenCount;
}

/** One protocol. It makes a single attempt; `modelOn` adds the checks, the deadline and the retries. */
export interface Provider extends Omit<Model, 'ask'> {
  complete(request: CompletionRequest, signal: AbortSignal): Promise<Completion>;
}

/** A fault that another attempt may not meet. */
export class PassingFault extends TabsightError {
  /** How long the server asked us to wait. */
  readonly waitMs?: number;

  constructor(failure: Failure, waitMs?: number) {
    super(failure);
    this.waitMs = waitMs;
  }
}
