import { confinedBrowsers } from './browsers.ts';
import type { Machine } from './machine.ts';

/** Something about the system that keeps a browser and a client apart, and that setup cannot change. */
export interface Obstacle {
  name: string;
  message: string;
  next: string;
}

const WSL: Obstacle = {
  name: 'WSL',
  message: 'This is WSL, and a browser on Windows cannot reach a program inside it.',
  next:
    "Run `tabsight setup` on Windows, and have the client in WSL start Windows' Node: " +
    'command `/mnt/c/Program Files/nodejs/node.exe`, arguments `C:\\Users\\<you>\\.tabsight\\app\\dist\\cli.js` and `mcp`.',
};

const CONTAINER: Obstacle = {
  name: 'Container',
  message: 'This is a container, and a browser outside cannot reach a program inside it.',
  next: 'Run the client and `tabsight setup` where the browser runs, or use `tabsight mcp --headless` in here.',
};

const confined = (browser: string): Obstacle => ({
  name: browser,
  message: `${browser} runs in a sandbox that keeps it from starting the Tabsight host.`,
  next: "Install the browser from its maker's .deb or .rpm and run `tabsight setup` again, or use --headless.",
});

export function obstacles(machine: Machine): Obstacle[] {
  if (machine.platform !== 'linux') return [];
  const { env, exists } = machine;
  const inContainer =
    ['/.dockerenv', '/run/.containerenv'].some(exists) || env.container || env.KUBERNETES_SERVICE_HOST;
  const inWsl = env.WSL_DISTRO_NAME || exists('/run/WSL');
  return [...confinedBrowsers(machine).map(confined), ...(inContainer ? [CONTAINER] : inWsl ? [WSL] : [])];
}
