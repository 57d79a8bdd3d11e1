import { shellQuote } from './launchers.ts';
import { clientCommand, layoutOf } from './layout.ts';
import type { Machine } from './machine.ts';

/** File pickers hide folders whose name starts with a dot, but each takes a pasted path. */
function howToPaste({ platform }: Machine): string {
  if (platform === 'darwin') return 'press Cmd+Shift+G and paste';
  return platform === 'win32' ? 'paste into the Folder box' : 'press Ctrl+L and paste';
}

export const loadingSteps = (machine: Machine): string =>
  [
    'One step is yours. In the browser profile that the agent should use:',
    '  1. Open chrome://extensions and turn on Developer mode.',
    `  2. Choose "Load unpacked", then ${howToPaste(machine)}:`,
    `       ${layoutOf(machine).extension}`,
  ].join('\n');

/** The installed command as the user can type it; `tabsight` itself is not on PATH after npx. */
export function typedCommand(machine: Machine): string {
  const { cliLauncher } = layoutOf(machine);
  if (/^[\w/\\:.-]+$/.test(cliLauncher)) return cliLauncher;
  return machine.platform === 'win32' ? `& '${cliLauncher.replaceAll("'", "''")}'` : shellQuote(cliLauncher);
}

/** Chrome hides a new extension's icon, and the popup's advice names a command that may not be on PATH. */
export const firstSteps = (machine: Machine): string =>
  [
    "Pin Tabsight from the browser's puzzle-piece menu: its popup asks for your approvals, and takes goals.",
    `Goals need a model: ${typedCommand(machine)} configure`,
    `Where a message says \`tabsight\`, type that path, or add its folder to your PATH.`,
  ].join('\n');

export function manualEntry(machine: Machine): string {
  const [command, ...args] = [...clientCommand(machine), 'mcp'];
  return JSON.stringify({ command, args });
}
