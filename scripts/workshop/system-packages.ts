import which from 'which';
import { say, succeeds } from './run.js';

export type SystemProgram = 'browser' | 'xvfb' | 'keyring' | 'ollama';

interface Manager extends Partial<Record<SystemProgram, string>> {
  /** Each command line that installs `packages`, without sudo. */
  install(packages: string): string[];
}

const MANAGERS: Record<string, Manager> = {
  'apt-get': {
    browser: 'chromium',
    xvfb: 'xvfb xauth',
    keyring: '--no-install-recommends gnome-keyring dbus',
    install: (packages) => [
      'apt-get update -qq',
      `env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages}`,
    ],
  },
  dnf: {
    browser: 'chromium',
    xvfb: 'xorg-x11-server-Xvfb',
    keyring: 'gnome-keyring dbus-daemon',
    install: (packages) => [`dnf install -y ${packages}`],
  },
  pacman: {
    browser: 'chromium',
    xvfb: 'xorg-server-xvfb',
    keyring: 'gnome-keyring dbus',
    ollama: 'ollama',
    install: (packages) => [`pacman -S --needed --noconfirm ${packages}`],
  },
  apk: {
    browser: 'chromium',
    xvfb: 'xvfb xvfb-run',
    keyring: 'gnome-keyring dbus',
    install: (packages) => [`apk add ${packages}`],
  },
  brew: { browser: '--cask google-chrome', ollama: 'ollama', install: (packages) => [`brew install ${packages}`] },
  winget: { browser: 'Google.Chrome', install: (packages) => [`winget install --exact --id ${packages}`] },
};

export const isRoot = (): boolean => process.getuid?.() === 0;

export const isOnPath = (command: string): boolean => which.sync(command, { nothrow: true }) !== null;

/** Installs a program with the system's package manager, and says whether that worked. */
export function installFromSystem(program: SystemProgram): boolean {
  const manager = Object.entries(MANAGERS).find(([command]) => isOnPath(command))?.[1];
  const packages = manager?.[program];
  if (!manager || !packages) return false;
  const sudo = process.platform === 'linux' && !isRoot() ? 'sudo ' : '';
  // Only the last line decides: refreshing the lists fails when any one source is down.
  const results = manager.install(packages).map((command) => {
    say(sudo + command);
    return succeeds(sudo + command);
  });
  return results.at(-1) === true;
}
