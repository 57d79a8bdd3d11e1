import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { type PlatformPath, posix, win32 } from 'node:path';
import which from 'which';

/** All that setup knows of the system, so that the places of any system can be worked out on any other. */
export interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
  node: string;
  exists(path: string): boolean;
  list(folder: string): string[];
  onPath(command: string): boolean;
}

export const thisMachine = (): Machine => ({
  platform: process.platform,
  env: process.env,
  home: homedir(),
  node: process.execPath,
  exists: existsSync,
  list: (folder) => (existsSync(folder) ? readdirSync(folder) : []),
  onPath: (command) => which.sync(command, { nothrow: true }) !== null,
});

export const pathsOf = ({ platform }: Machine): PlatformPath => (platform === 'win32' ? win32 : posix);

export const inHome = (machine: Machine, ...parts: string[]): string => pathsOf(machine).join(machine.home, ...parts);

/** The path in a variable. An empty or relative one counts as unset, as the XDG specification asks. */
export function pathIn(machine: Machine, variable: string): string | undefined {
  const value = machine.env[variable];
  return value && pathsOf(machine).isAbsolute(value) ? value : undefined;
}

export const xdgConfig = (machine: Machine): string => pathIn(machine, 'XDG_CONFIG_HOME') ?? inHome(machine, '.config');

export const localAppData = (machine: Machine): string =>
  pathIn(machine, 'LOCALAPPDATA') ?? inHome(machine, 'AppData', 'Local');

/** Where desktop programs keep their settings. */
export function appSettings(machine: Machine): string {
  if (machine.platform === 'darwin') return inHome(machine, 'Library', 'Application Support');
  if (machine.platform === 'win32') return pathIn(machine, 'APPDATA') ?? inHome(machine, 'AppData', 'Roaming');
  return xdgConfig(machine);
}
