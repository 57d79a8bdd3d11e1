/** `npm test`: everything the tests need, then the unit tests, then the end-to-end tests. */
import { spawnSync } from 'node:child_process';
import { buildIfStale } from './workshop/fresh-build.ts';
import { hasBrowser, installBrowser } from './workshop/provide-browser.ts';
import { installFromSystem, isOnPath } from './workshop/system-packages.ts';

buildIfStale();
if (!process.env.TABSIGHT_BROWSER && !(await hasBrowser())) installBrowser();
if (process.platform === 'linux' && !isOnPath('Xvfb') && !installFromSystem('xvfb')) {
  throw new Error('The tests that open a window need Xvfb. Install it, then run `npm test` again.');
}
const hasKeyring = isOnPath('gnome-keyring-daemon') && isOnPath('dbus-daemon');
if (process.platform === 'linux' && !hasKeyring && !installFromSystem('keyring')) {
  throw new Error('The tests of secrets need gnome-keyring and dbus. Install them, then run `npm test` again.');
}

for (const suite of ['unit', 'e2e']) {
  const { status } = spawnSync(`npm run --silent test:${suite}`, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
