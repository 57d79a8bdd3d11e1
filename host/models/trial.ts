import { z } from 'zod';
import type { Model } from './model.ts';

export const describeModel = ({ name, contextTokens, vision }: Model): string =>
  `${name}, with a context of ${contextTokens} tokens and ${vision ? '' : 'no '}vision`;

export interface Trial {
  isRight: boolean;
  seconds: number;
}

/** Asks one question of the kind that extraction asks. */
export async function tryModel(model: Model): Promise<Trial> {
  const started = performance.now();
  const { value } = await model.ask({
    system: 'Choose the text of the page that answers the question.',
    prompt: 'Page: Blue kettle. Item K-204. Price: $24.50. In stock.\nWhat is the price?',
    schema: z.object({ answer: z.enum(['Blue kettle', 'K-204', '$24.50', 'In stock']) }),
  });
  return { isRight: value.answer === '$24.50', seconds: (performance.now() - started) / 1_000 };
}
