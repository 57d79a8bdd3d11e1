import { readConfig } from '../clients/config-file.ts';
import { ConfigText } from '../clients/config-text.ts';
import { clientFiles, installedCommand } from '../clients/server-entry.ts';
import { CLIENT_NAMES, CLIENTS, type ClientFile } from '../clients/table.ts';
import type { Machine } from '../machine.ts';
import type { SetupRecord } from '../record.ts';
import { type Finding, fault, ok, tested, warning } from './finding.ts';
import { probeServer } from './probes.ts';

/** `${input:key}`, `${HOME}` or `{env:KEY}`: only the client can fill these in. */
const PLACEHOLDER = /\$\{|\{(env|file):/;

function isStrictJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function checkClient(machine: Machine, client: ClientFile): Promise<Finding> {
  const { title, format, envKey = 'env' } = CLIENTS[client.name];
  const addAgain = `Run \`tabsight setup --client ${client.name}\`.`;
  return tested(title, `Correct the arguments and variables of "tabsight" in ${client.file}. ${addAgain}`, async () => {
    const text = (await readConfig(client.file)) ?? '';
    const config = new ConfigText(client, text);
    if (!config.entry) return warning(title, `${client.file} no longer has Tabsight.`, addAgain);
    const command = installedCommand(machine, config);
    // The doctor starts no program but our own.
    if (!command)
      return warning(title, `${client.file} does not start the installed copy, so it was not tested.`, addAgain);
    if (!command.every(machine.exists)) return fault(title, `${client.file} starts a program that is gone.`, addAgain);
    if (!config.words.includes('mcp')) return fault(title, `The arguments in ${client.file} lack "mcp".`, addAgain);

    const words = config.words.some((word) => PLACEHOLDER.test(word)) ? [...command, 'mcp'] : config.words;
    const variables = Object.entries(config.entry[envKey] ?? {}).filter(([, value]) => !PLACEHOLDER.test(value));
    const version = await probeServer(words, Object.fromEntries(variables));
    if (config.entry.enabled === false || config.entry.disabled === true) {
      return warning(title, `Tabsight is turned off in ${client.file}.`, `Turn it on in ${title}.`);
    }
    if (format === 'json' && !isStrictJson(text)) {
      const message = `${client.file} has a comment, a trailing comma or a byte-order mark, which ${title} may refuse.`;
      return warning(title, message, 'Save it as plain JSON.');
    }
    return ok(title, `${client.file} starts ${version}, which answers`);
  });
}

export async function checkClients(machine: Machine, record: SetupRecord): Promise<Finding[]> {
  const clients = await clientFiles(machine, record);
  if (!clients.length) {
    const fix = `Run \`tabsight setup --client NAME\` with one of ${CLIENT_NAMES.join(', ')}, unless you use another.`;
    return [warning('MCP clients', 'No known client has Tabsight in its user config.', fix)];
  }
  const findings: Finding[] = [];
  for (const client of clients) findings.push(await checkClient(machine, client));
  return findings;
}
