import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

/** What the form task enters. */
export interface FormTask {
  url: string;
  texts: Record<string, string>;
  select: [name: string, option: string];
  check: string;
  submit: string;
}

/** One tool under measurement. Each method returns all the text that a model would be given. */
export interface Contestant {
  name: string;
  open(url: string): Promise<string>;
  /** The whole page. */
  look(): Promise<string>;
  /** Opens the form, fills it, sends it and sees the result, in the tool's fewest calls. */
  fillForm(task: FormTask): Promise<string>;
  toolList?(): Promise<string>;
  close(): Promise<unknown>;
}

export interface McpServer {
  call(name: string, args?: Record<string, unknown>): Promise<string>;
  toolList(): Promise<string>;
  close(): Promise<void>;
}

export async function startMcpServer(server: StdioServerParameters): Promise<McpServer> {
  const client = new Client({ name: 'bench', version: '1' });
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
  return {
    async call(name, args = {}) {
      const { content, isError } = (await client.callTool({ name, arguments: args })) as CallToolResult;
      const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
      if (isError) throw new Error(`${name}: ${text.slice(0, 300)}`);
      return text;
    },
    toolList: async () => JSON.stringify((await client.listTools()).tools),
    close: () => client.close(),
  };
}

/** The ref on the line of a peer's snapshot that shows a control of this name. */
export function peerRef(snapshot: string, name: string, ref: RegExp): string {
  const line = snapshot
    .split('\n')
    .find((each) => new RegExp(`(?:textbox|combobox|checkbox|button) " ?${name} ?"`).test(each));
  const found = line && ref.exec(line)?.[1];
  if (!found) throw new Error(`No control "${name}" in:\n${snapshot}`);
  return found;
}
