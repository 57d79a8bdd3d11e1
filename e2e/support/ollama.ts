import type { ServerResponse } from 'node:http';
import { startSite, type Visit } from './site.ts';

/** One question, as the scripted model gets it. */
export interface Call {
  path: string;
  system: string;
  prompt: string;
  images: string[];
  /** The JSON Schema of the answer. */
  // biome-ignore lint/suspicious/noExplicitAny: tests reach into what the product sent
  schema: any;
  // biome-ignore lint/suspicious/noExplicitAny: as above
  body: any;
  /** Settles when the answer is complete or the client has hung up. */
  closed: Promise<unknown>;
}

type Act = (response: ServerResponse, call: Call) => unknown;

/** A value is sent as the answer's JSON; a function, such as those of `replies`, answers by itself. */
export type Script = (call: Call, earlier: number) => unknown;

const line = (value: object) => `${JSON.stringify(value)}\n`;
const saying = (text: string, { path }: Call) =>
  path === '/api/generate' ? { response: text } : { message: { role: 'assistant', content: text } };

function stream(text: string, { confidence = undefined as number | undefined, reason = 'stop' } = {}): Act {
  return (response, call) => {
    const tokens = text.match(/"(?:[^"\\]|\\.)*"|[\w.-]+|[\s\S]/g) ?? [];
    const firstValue = tokens.findIndex((token, index) => tokens[index - 1] === ':' && !/[[{]/.test(token[0]));
    tokens.forEach((token, index) => {
      const logprobs = confidence && [{ token, logprob: index === firstValue ? Math.log(confidence) : 0 }];
      response.write(line({ ...saying(token, call), done: false, logprobs }));
    });
    const counts = { prompt_eval_count: Math.ceil(call.prompt.length / 4), eval_count: tokens.length };
    response.end(line({ ...saying('', call), done: true, done_reason: reason, ...counts }));
  };
}

export const replies = {
  /** Any text, such as malformed JSON. */
  text: (text: string, reason?: string) => stream(text, { reason }),
  /** A value with log-probabilities that come to this confidence. */
  sure: (value: unknown, confidence: number) => stream(JSON.stringify(value), { confidence }),
  /** Some text, then an error under status 200. */
  breakOff:
    (text = '{"'): Act =>
    (response, call) =>
      response.end(line({ ...saying(text, call), done: false }) + line({ error: 'the runner stopped unexpectedly' })),
  /** Some text if given, then nothing. */
  hang:
    (text?: string): Act =>
    (response, call) =>
      text && response.write(line({ ...saying(text, call), done: false })),
  status:
    (status: number, error = 'refused'): Act =>
    (response) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(line({ error })),
};

export type ScriptedOllama = Awaited<ReturnType<typeof startOllama>>;

/** A server that speaks Ollama's protocol and answers from a script. Give a client its `env`. */
export async function startOllama(
  script: Script = () => replies.status(500, 'no answer was scripted'),
  { capabilities = ['completion'], context = 8_192, version = '0.32.0', models = ['scripted'] } = {},
) {
  const site = await startSite();
  const server = {
    url: site.url(''),
    env: { LLM_PROVIDER: 'ollama', OLLAMA_BASE_URL: site.url(''), OLLAMA_MODEL: models[0] ?? '' },
    /** May be replaced between calls. */
    script,
    models,
    calls: [] as Call[],
    site,
    close: site.close,
  };
  const forModel = (answer: (body: Call['body'], response: ServerResponse, path: string) => unknown) => {
    return ({ body, path }: Visit, response: ServerResponse) => {
      const request = JSON.parse(body);
      if (server.models.includes(request.model)) return answer(request, response, path);
      response.writeHead(404, { 'content-type': 'application/json' });
      return line({ error: `model '${request.model}' not found` });
    };
  };
  const chat = forModel(async (body, response, path) => {
    const [system, user] = body.messages ?? [{ content: body.system }, { content: body.prompt, images: body.images }];
    const closed = new Promise((resolve) => response.once('close', resolve));
    const asked = { system: system.content, prompt: user.content, images: user.images ?? [], schema: body.format };
    const call = { path, ...asked, body, closed };
    const reply = await server.script(call, server.calls.push(call) - 1);
    (typeof reply === 'function' ? reply : stream(JSON.stringify(reply)))(response, call);
  });

  site.route('/api/chat', chat);
  site.route('/api/generate', chat);
  site.route('/api/version', line({ version }));
  site.route('/api/tags', () => line({ models: server.models.map((name) => ({ name, model: name, size: 1e9 })) }));
  site.route(
    '/api/show',
    forModel(() => line({ capabilities, model_info: { 'llama.context_length': context } })),
  );
  site.route('/api/pull', ({ body }) => {
    const { name, model = name } = JSON.parse(body);
    server.models.push(model);
    const layer = { status: 'pulling 1a2b', digest: 'sha256:1a2b', total: 4e8 };
    const progress = [layer, { ...layer, completed: 2e8 }, { ...layer, completed: 4e8 }];
    return [{ status: 'pulling manifest' }, ...progress, { status: 'success' }].map(line).join('');
  });
  return server;
}
