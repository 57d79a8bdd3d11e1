import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from '../../host/browser/find-browser.ts';
import { say, succeeds } from './run.js';
import { installFromSystem, isRoot } from './system-packages.ts';

/** Ubuntu does not count: its `chromium` package only points at a Snap. */
const isDebian = (): boolean =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

export const hasBrowser = (): Promise<boolean> => findBrowser().then(Boolean, () => false);

/** Tries each way to get a browser. If none works, the first call that needs one says what to do. */
export function installBrowser(): void {
  say('No browser was found, so Chromium is being installed');
  const download = (): boolean => succeeds(`playwright install --no-shell ${isRoot() ? '--with-deps ' : ''}chromium`);
  const system = (): boolean => installFromSystem('browser');
  const ways = isRoot() && isDebian() ? [system, download] : [download, system];
  ways.some((way) => way());
}
