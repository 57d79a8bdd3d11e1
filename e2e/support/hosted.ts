import type { ServerResponse } from 'node:http';
import { startSite } from './site.ts';

const json = (response: ServerResponse, status: number, body: object, headers = {}) =>
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

const PROTOCOLS = {
  openai: {
    path: '/v1/chat/completions',
    answer: (content: string) => ({
      choices: [{ message: { role: 'assistant', content }, finish_reason: 'stop' }],
      usage: { prompt_tokens: 40, completion_tokens: 5 },
    }),
  },
  anthropic: {
    path: '/v1/messages',
    answer: (text: string) => ({
      content: [
        { type: 'thinking', thinking: 'Let me see.' },
        { type: 'text', text },
      ],
      stop_reason: 'end_turn',
      usage: { input_tokens: 40, output_tokens: 5 },
    }),
  },
};

/** A server that speaks a hosted provider's protocol. It is scripted as `startOllama` is, with its own `replies`. */
export async function startHosted(provider: keyof typeof PROTOCOLS, script = (_call, _earlier: number): unknown => {}) {
  const site = await startSite();
  const { path, answer } = PROTOCOLS[provider];
  const replies = {
    body: (body: object) => (response) => json(response, 200, body),
    text: (text: string) => replies.body(answer(text)),
    status:
      (status: number, message = 'refused', headers = {}) =>
      (response) =>
        json(response, status, { type: 'error', error: { type: 'error', message } }, headers),
    breakOff: () => (response) =>
      response.writeHead(200, { 'content-type': 'application/json' }).write('{"', () => response.destroy()),
    hang: (text?: string) => (response) =>
      text && response.writeHead(200, { 'content-type': 'application/json' }).write(text),
  };
  const env = { LLM_PROVIDER: provider, LLM_BASE_URL: site.url('/v1'), LLM_MODEL: 'scripted' };
  const server = { url: site.url('/v1'), env, script, replies, calls: [], close: site.close };
  site.route(path, ({ body, headers }, response) => {
    const call = { body: JSON.parse(body), headers, closed: new Promise((done) => response.once('close', done)) };
    const reply = server.script(call, server.calls.push(call) - 1);
    (typeof reply === 'function' ? reply : replies.text(JSON.stringify(reply)))(response);
  });
  return server;
}
