import { isDeepStrictEqual, styleText } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '../../shared/identity.ts';
import type { ToolArguments, ToolName } from '../../shared/tools/index.ts';
import { serveSampleSite } from './site.ts';

const BOOKING = { name: 'Mira Example', email: 'mira@example.test', class: 'Wheel throwing', apron: 'yes' };

const NEXT_STEPS = `That browser was a throw-away one. To let an agent work in your own Chrome:

  npm start -- setup                        connect your browser
  npm start -- setup --client claude-code   and add Tabsight to your MCP client
  npm start -- help                         see every command

docs/setup.md has the details.`;

const strong = (text: string): string => (process.stdout.isTTY ? styleText('bold', text) : text);

/** Calls a tool and prints the call and its reply, which is all that a model would see. */
async function call<Name extends ToolName>(client: Client, name: Name, args: ToolArguments<Name>): Promise<string> {
  console.log(strong(`\n${name} ${JSON.stringify(args)}`));
  const started = performance.now();
  const { content, isError } = (await client.callTool({ name, arguments: args })) as CallToolResult;
  const reply = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
  if (isError) throw new Error(reply);
  console.log(`${reply}\n(${Math.round(performance.now() - started)} ms)`.replace(/^/gm, '  '));
  return reply;
}

async function book(client: Client, url: string): Promise<void> {
  const observation = await call(client, 'browser_navigate', { url });
  const refOf = (control: string): string => {
    const ref = new RegExp(`(@\\d+) ${control}`).exec(observation)?.[1];
    if (!ref) throw new Error(`The observation has no ${control}.`);
    return ref;
  };
  await call(client, 'browser_act', { action: 'fill', target: refOf('textbox "Name"'), value: BOOKING.name });
  await call(client, 'browser_act', { action: 'fill', target: refOf('textbox "Email"'), value: BOOKING.email });
  await call(client, 'browser_act', { action: 'select', target: refOf('combobox "Class"'), value: BOOKING.class });
  await call(client, 'browser_act', { action: 'check', target: refOf('checkbox "Lend me an apron"') });
  await call(client, 'browser_act', { action: 'click', target: refOf('button "Book my seat"') });
}

/** Books a class on the sample site through a real MCP client. `tabsight` is what Node needs to run the command. */
export async function runDemo(tabsight: string[]): Promise<void> {
  console.log('An MCP client will now book a pottery class on a sample site, through `tabsight mcp --headless`.');
  const site = await serveSampleSite();
  const client = new Client({ name: 'demo', version: VERSION });
  const args = [...tabsight, 'mcp', '--headless', '--no-jobs'];
  const env = process.env as Record<string, string>;
  try {
    await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
    await book(client, site.url);
  } finally {
    await client.close();
    site.close();
  }
  if (!isDeepStrictEqual(site.bookings, [BOOKING])) {
    throw new Error(`The site should have got ${JSON.stringify(BOOKING)}, but got ${JSON.stringify(site.bookings)}.`);
  }
  console.log(`\n${strong('The site got the booking:')} ${JSON.stringify(site.bookings[0])}\n\n${NEXT_STEPS}`);
}
