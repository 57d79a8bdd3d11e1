import { Command, Option } from 'commander';
import { fail, messageOf } from '../../../shared/failure.ts';
import { TOOLS } from '../../../shared/tools/index.ts';
import { inputSchema, type JsonSchema, parseArguments } from '../../../shared/tools/schema.ts';
import type { ToolSpec } from '../../../shared/tools/spec.ts';
import { allowedPath } from '../../store/allowed-paths.ts';
import { parseJson } from '../../store/files.ts';
import { saveFile } from '../../store/saved-files.ts';
import { flagOf } from '../../store/setting-table.ts';
import { createDispatcher } from '../../tools/dispatcher.ts';
import { sealReply } from '../../tools/seal.ts';
import { print } from '../output.ts';
import { addSettingFlags, settingsOf, withSession } from '../with-session.ts';

/** Calls that name no session share this one, so each finds the tabs and refs of the last. */
const DEFAULT_SESSION = 'default';

function jsonArgument(text: string, source: string): unknown {
  try {
    return parseJson(text, source);
  } catch (error) {
    return fail(
      'invalid_argument',
      messageOf(error),
      `Quote it for your shell, as in '{"url": "example.com"}', or use flags.`,
    );
  }
}

function optionFor(name: string, { type, description = '', enum: choices }: JsonSchema): Option {
  const flag = flagOf(name);
  const help = [description, choices?.join(', ')].filter(Boolean).join(': ');
  if (type === 'boolean')
    return new Option(`${flag} [true|false]`, help).argParser((word) => ({ true: true, false: false })[word] ?? word);
  if (type === 'array' || type === 'object')
    return new Option(`${flag} <json>`, help).argParser((text) => jsonArgument(text, flag));
  return new Option(`${flag} <${type}>`, help);
}

function toolCommand(tool: ToolSpec): Command {
  const properties = inputSchema(tool).properties ?? {};
  const command = new Command(tool.name)
    .aliases(tool.aliases ?? [])
    .description(tool.description)
    .argument('[arguments]', 'The arguments as one JSON object; flags add to it')
    .option('--json', 'Print the result as JSON');
  for (const [name, schema] of Object.entries(properties)) command.addOption(optionFor(name, schema));

  return command.action(async (json: string | undefined, flags: Record<string, unknown>) => {
    const given = jsonArgument(json ?? '', 'The argument') ?? {};
    const flagged = Object.fromEntries(Object.entries(flags).filter(([name]) => name in properties));
    const args = typeof given === 'object' && !Array.isArray(given) ? { ...given, ...flagged } : given;
    const loaded = await settingsOf(command);
    const settings = { ...loaded, session: loaded.session ?? DEFAULT_SESSION };
    // A mistyped call must not leave a browser running.
    parseArguments(tool, args);
    const record = loaded.session ? 'pick up or save' : 'ignore';
    await withSession(settings, { clientName: 'command line', record }, async (session) => {
      const reply = await createDispatcher(session, settings)(tool.name, args);
      const { data, image } = reply;
      if (flags.json) return print(JSON.stringify(data));
      if (!image) return print(sealReply(reply, args));
      const path = await allowedPath(`screenshot-${Date.now()}.${image.mimeType.replace('image/', '')}`, settings);
      await saveFile(path, Buffer.from(image.data, 'base64'), settings);
      print(sealReply({ ...reply, text: `${reply.text} | saved to ${path}` }, args));
    });
  });
}

export function callCommand(): Command {
  const call = new Command('call').description('Run one tool; calls share a session, and so its tabs and refs');
  for (const tool of TOOLS) call.addCommand(toolCommand(tool));
  return addSettingFlags(call);
}
