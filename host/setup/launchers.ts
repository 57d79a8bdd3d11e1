import { win32 } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { layoutOf } from './layout.ts';
import type { Machine } from './machine.ts';

export const OLDEST_NODE: string = manifest.engines.node.replace('>=', '');

const NOTICE = 'Written by "tabsight setup", which overwrites any change.';
const NO_NODE = `tabsight: Node ${OLDEST_NODE} or newer was not found. Install it and run tabsight setup again.`;
const USUAL_NODES = ['/opt/homebrew/bin/node', '/usr/local/bin/node', '/usr/bin/node'];
const VERSION_FOLDER = /(?<=\/)v?\d[\d._]*(?=\/)/;

export const shellQuote = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** nvm, Homebrew, fnm, Volta, asdf and Snap keep each release in a folder named for it, beside its successors. */
const otherReleases = (node: string): string[] =>
  VERSION_FOLDER.test(node) ? [node.split(VERSION_FOLDER).map(shellQuote).join('*')] : [];

/** A browser or client started from the desktop has none of the shell's PATH, so Node is named in full. */
export function shellLauncher(node: string, script: string): string {
  const [major, minor] = OLDEST_NODE.split('.');
  const newEnough = `const [a, b] = process.versions.node.split("."); process.exit((a - ${major} || b - ${minor}) < 0 ? 1 : 0)`;
  return `#!/bin/sh
# ${NOTICE}
node=${shellQuote(node)}
script=${shellQuote(script)}
[ -x "$node" ] && exec "$node" "$script" "$@"

# An upgrade has removed that Node, so take another that is new enough.
for node in ${[...otherReleases(node), '"$(command -v node)"', ...USUAL_NODES].join(' ')}; do
  "$node" -e '${newEnough}' </dev/null >/dev/null 2>&1 && exec "$node" "$script" "$@"
done
echo ${shellQuote(NO_NODE)} >&2
exit 127
`;
}

/** `script` is relative to the launcher, which keeps the user's name, whatever its letters, out of the file. */
function batchLauncher(node: string, script: string, { leaveFolder = false } = {}): string {
  const lines = [
    '@echo off',
    `rem ${NOTICE}`,
    'setlocal DisableDelayedExpansion',
    // cmd.exe reads the file in the console's code page, and chcp would swallow the input that is meant for Node.
    ...(/[^ -~]/.test(node) ? ['chcp 65001 >nul <nul'] : []),
    `set "node=${node.replaceAll('%', '%%')}"`,
    `set "script=%~dp0${script}"`,
    'if not exist "%node%" for %%n in (node.exe) do set "node=%%~$PATH:n"',
    `if not exist "%node%" (echo ${NO_NODE} 1>&2 & exit /b 127)`,
    // Chrome starts the host in the launcher's folder, and Windows cannot delete a folder that a process is in.
    ...(leaveFolder ? ['cd /d "%SystemRoot%"'] : []),
    '"%node%" "%script%" %*',
  ];
  return `${lines.join('\r\n')}\r\n`;
}

export function launchersFor(machine: Machine): { path: string; text: string }[] {
  const { bin, cliLauncher, cliScript, hostLauncher, hostScript } = layoutOf(machine);
  const text = (script: string): string =>
    machine.platform === 'win32'
      ? batchLauncher(machine.node, win32.relative(bin, script), { leaveFolder: script === hostScript })
      : shellLauncher(machine.node, script);
  return [
    { path: cliLauncher, text: text(cliScript) },
    { path: hostLauncher, text: text(hostScript) },
  ];
}
