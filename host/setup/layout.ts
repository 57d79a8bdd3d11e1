import { NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { userFolder } from '../store/places.ts';
import { type Machine, pathsOf } from './machine.ts';

/** Where the installed copy lives. Browsers and clients remember these paths, so they never change. */
export interface Layout {
  root: string;
  app: string;
  cliScript: string;
  hostScript: string;
  extension: string;
  bin: string;
  cliLauncher: string;
  hostLauncher: string;
  /** The host manifest that the Windows registry points at. */
  windowsManifest: string;
  staging: string;
  record: string;
}

export function layoutOf(machine: Machine): Layout {
  const inside = (...parts: string[]): string => pathsOf(machine).join(userFolder(machine.home), ...parts);
  const ending = machine.platform === 'win32' ? '.cmd' : '';
  return {
    root: inside(),
    app: inside('app'),
    cliScript: inside('app', 'dist', 'cli.js'),
    hostScript: inside('app', 'dist', 'native-host.js'),
    extension: inside('extension'),
    bin: inside('bin'),
    cliLauncher: inside('bin', `tabsight${ending}`),
    hostLauncher: inside('bin', `tabsight-host${ending}`),
    windowsManifest: inside('bin', `${NATIVE_HOST_NAME}.json`),
    staging: inside('staging'),
    record: inside('setup.json'),
  };
}

/** How a client starts the installed copy. Many cannot start a `.cmd` file, so on Windows they get Node itself. */
export function clientCommand(machine: Machine): string[] {
  const { cliScript, cliLauncher } = layoutOf(machine);
  return machine.platform === 'win32' ? [machine.node, cliScript] : [cliLauncher];
}
