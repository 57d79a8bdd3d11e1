import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { agentOn } from './agent.ts';
import { CLI, type Home } from './home.ts';

export const TOKEN = 'made-up-for-a-test-0123';

export const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'e2e', version: '1' } },
});

export type Service = Awaited<ReturnType<typeof startService>>;

/** `tabsight mcp --http` on a free port, with a temporary folder of its own. */
export async function startService(home: Home, flags: string[] = [], env: Record<string, string> = {}) {
  const temporary = mkdtempSync(join(home.path, 'tmp-'));
  const child = spawn(process.execPath, ['--', CLI, 'mcp', '--http', '--port', '0', ...flags], {
    cwd: home.work,
    env: { ...home.env, TMPDIR: temporary, TABSIGHT_HTTP_TOKEN: TOKEN, ...env },
  });
  const exited = once(child, 'close').then(([status]) => status);
  let output = '';
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (data) => {
        output += data;
        if (output.includes('The token is in')) resolve(/http:\S+/.exec(output)[0]);
      });
    exited.then(() => reject(new Error(output)));
  });
  const clients: Client[] = [];

  /** One plain request, with the token unless `headers` has another. */
  async function send(path: string, headers: Record<string, string> = {}, body?: string, method?: string) {
    const usual = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
    const sent = request(new URL(path, url), {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: { ...usual, authorization: `Bearer ${TOKEN}`, ...headers },
      agent: false,
    });
    const [response] = await once(sent.end(body), 'response');
    sent.on('error', () => {});
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  return {
    url,
    child,
    exited,
    send,
    output: () => output,
    health: async (headers?: Record<string, string>) => JSON.parse((await send('/health', headers)).body),
    /** The folders of its browsers and its sessions. */
    leftovers: () =>
      readdirSync(temporary)
        .filter((name) => name.startsWith('tabsight-'))
        .flatMap((name) => readdirSync(join(temporary, name)).map((inner) => join(temporary, name, inner))),
    /** A real MCP client. With `sessionId` it joins that session. */
    async connect({ token = TOKEN, sessionId }: { token?: string; sessionId?: string } = {}) {
      const client = new Client({ name: 'e2e', version: '1' });
      const requestInit = { headers: { authorization: `Bearer ${token}` } };
      const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit, sessionId });
      clients.push(client);
      await client.connect(transport);
      return { ...agentOn(client), id: transport.sessionId, end: () => transport.terminateSession() };
    },
    async close() {
      await Promise.all(clients.map((client) => client.close()));
      child.kill();
      await exited;
    },
  };
}
