import { type Machine, pathsOf } from './machine.ts';

const SYSTEMS = {
  linux: { home: '/home/mira', node: '/usr/bin/node' },
  darwin: { home: '/Users/mira', node: '/usr/local/bin/node' },
  win32: { home: 'C:\\Users\\Mira', node: 'C:\\Program Files\\nodejs\\node.exe' },
};

type Contents = Partial<Pick<Machine, 'env' | 'home' | 'node'>> & { files?: string[]; commands?: string[] };

/** For tests: a machine that holds only the given files, their folders and the given commands. */
export function pretendMachine(
  platform: keyof typeof SYSTEMS,
  { files = [], commands = [], ...rest }: Contents = {},
): Machine {
  const machine: Machine = {
    platform,
    env: {},
    ...SYSTEMS[platform],
    ...rest,
    exists: (path) => files.includes(path) || machine.list(path).length > 0,
    list(folder) {
      const { sep } = pathsOf(machine);
      const inside = files.filter((file) => file.startsWith(folder + sep));
      return inside.flatMap((file) => file.slice(folder.length + 1).split(sep, 1));
    },
    onPath: (command) => commands.includes(command),
  };
  return machine;
}
