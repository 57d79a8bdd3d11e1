import { NONE } from '../../host/agent/prompts.ts';
import type { Call, Script } from './ollama.ts';

export interface Knowledge {
  /** Texts that occur in a right choice. An entry that is a list needs all of its texts there. */
  picks?: (string | string[])[];
  /** Each misspelt word of the goal, with its right spelling. */
  spelling?: Record<string, string>;
  /** The goal asks for information, and not for an action. */
  reads?: boolean;
}

const plain = (text: string) => text.toLowerCase().replace(/["']/g, '');

/** A script for `startOllama` that answers the agent as a model would that knows the right choices. */
export function rightModel({ picks = [], spelling = {}, reads = false }: Knowledge = {}): Script {
  return ({ schema: { properties }, prompt }: Call) => {
    if (properties.corrected)
      return {
        corrected: prompt.replace(/^Goal: /, '').replace(/\p{L}+/gu, (word) => spelling[word] ?? word),
        places: [],
      };
    if (properties.reached) return { reached: true };
    if (properties.answer) return { answer: '' };
    const [[key, { enum: choices }]] = Object.entries<{ enum: string[] }>(properties);
    const kind = choices.find((choice) => choice === (reads ? 'information' : 'action'));
    const right = picks.flatMap(
      (pick) => choices.find((choice) => [pick].flat().every((text) => plain(choice).includes(plain(text)))) ?? [],
    );
    return { [key]: kind ?? right[0] ?? choices.find((choice) => choice === NONE) ?? choices[0] };
  };
}
