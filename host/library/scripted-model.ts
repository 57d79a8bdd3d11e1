import type { ModelProvider, ModelRequest } from './own-model.ts';

/** An answer, or the function that makes one. An `Error` is thrown, as by a server that fails. */
export type ScriptedAnswer = string | object | ((request: ModelRequest) => string | object | Promise<string | object>);

export interface ModelRule {
  /** Text that the prompt holds, a pattern that it fits, or a test of the whole request. */
  when: string | RegExp | ((request: ModelRequest) => boolean);
  answer: ScriptedAnswer;
}

export interface ModelScript extends Omit<ModelProvider, 'complete'> {
  /** The first that fits a question answers it, as often as it is asked. */
  rules?: ModelRule[];
  /** For the questions that no rule fits, each used once, in order. */
  answers?: ScriptedAnswer[];
}

export interface ScriptedModel extends ModelProvider {
  /** Every question so far, answered or not. */
  readonly requests: ModelRequest[];
  /** The same as text: the system prompt, the prompt and the schema. */
  readonly prompts: string[];
}

function fits({ when }: ModelRule, request: ModelRequest): boolean {
  if (typeof when === 'function') return when(request);
  return typeof when === 'string' ? request.prompt.includes(when) : request.prompt.search(when) >= 0;
}

/** A model for `createClient` that answers from a script, which may be just the list of answers. */
export function scriptedModel(script: ScriptedAnswer[] | ModelScript = []): ScriptedModel {
  const { rules = [], answers = [], ...traits }: ModelScript = Array.isArray(script) ? { answers: script } : script;
  const left = [...answers];
  const requests: ModelRequest[] = [];
  const prompts: string[] = [];
  const complete: ModelProvider['complete'] = async (request) => {
    requests.push(request);
    prompts.push([request.system, request.prompt, JSON.stringify(request.schema)].join('\n\n'));
    const answer = rules.find((rule) => fits(rule, request))?.answer ?? left.shift();
    if (answer === undefined) throw new Error(`the script has no answer left for question ${requests.length}`);
    if (answer instanceof Error) throw answer;
    return typeof answer === 'function' ? answer(request) : answer;
  };
  return { name: 'the scripted model', ...traits, complete, requests, prompts };
}
