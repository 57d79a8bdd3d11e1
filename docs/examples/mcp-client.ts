// Drive Tabsight's MCP server from a client of your own.
import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import type { ToolArguments, ToolName } from 'tabsight';
import { serveShop } from './shop.ts';

const command = fileURLToPath(new URL('dist/cli.js', import.meta.resolve('tabsight/package.json')));
const client = new Client({ name: 'example client', version: '1' });
await client.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: [command, 'mcp', '--headless', '--tools', 'browse'],
    // The SDK would otherwise keep Tabsight's variables from it.
    env: process.env as Record<string, string>,
  }),
);

/** A tool's reply as a model would read it. The package's types check the arguments. */
async function call<Name extends ToolName>(name: Name, args: ToolArguments<Name>): Promise<string> {
  const { content, isError } = CallToolResultSchema.parse(await client.callTool({ name, arguments: args }));
  const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
  if (isError) throw new Error(text);
  return text;
}

const shop = await serveShop();
try {
  const { tools } = await client.listTools();
  console.log(`The server offers ${tools.map(({ name }) => name).join(', ')}`);

  const page = await call('browser_navigate', { url: shop.url });
  const [, email] = /(@\d+) textbox "Email"/.exec(page) ?? [];
  const receipt = await call('browser_act', {
    steps: [
      { action: 'fill', target: email, value: 'mira@example.test' },
      { action: 'click', target: 'button "Subscribe"' },
    ],
  });
  assert.deepEqual(shop.received, [{ email: 'mira@example.test' }]);
  console.log(receipt);
} finally {
  await client.close();
  shop.close();
}
