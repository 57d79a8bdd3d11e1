import { fail } from '../../shared/failure.ts';
import type { Say } from './changing.ts';
import { CLIENT_NAMES } from './clients/table.ts';
import { awaitProfiles, connectedProfiles, describeProfile } from './connection.ts';
import { firstSteps, loadingSteps, manualEntry, typedCommand } from './guide.ts';
import { type InstallOptions, install } from './install.ts';
import { layoutOf } from './layout.ts';
import { thisMachine } from './machine.ts';
import { obstacles } from './obstacles.ts';

export interface SetupOptions extends InstallOptions {
  /** How long to wait for the extension, or undefined not to wait. */
  waitMs?: number;
}

const NO_BROWSER = 'No Chrome, Chromium, Edge, Brave or Vivaldi that can start the host was found.';
const GET_BROWSER = 'Install one and run setup again, or name its data folder with --user-data-dir.';

/** Installs, then sees the user through the one step that only they can take. */
export async function setUp(options: SetupOptions, say: Say): Promise<void> {
  const machine = thisMachine();
  const command = typedCommand(machine);
  const { replaced, browsers, clients } = await install(machine, options, say);
  if (replaced)
    say('This replaced another build: reload Tabsight at chrome://extensions and restart your MCP clients.');
  if (!clients) {
    say(`\nTo add Tabsight to an MCP client: ${command} setup --client ${CLIENT_NAMES.join('|')}`);
    say(`Any other client takes ${manualEntry(machine)}`);
  }

  let profiles = await connectedProfiles();
  if (profiles.length) {
    say(`\nTo connect another profile, load ${layoutOf(machine).extension} unpacked at its chrome://extensions.`);
  } else {
    for (const { message, next } of obstacles(machine)) say(`\nNote: ${message} ${next}`);
    if (!browsers && options.waitMs) fail('browser_not_found', NO_BROWSER, GET_BROWSER);
    say(browsers ? `\n${loadingSteps(machine)}` : `\n${NO_BROWSER} ${GET_BROWSER}`);
    if (!options.waitMs) return say(`\nThen test it with: ${command} doctor`);
    say('\nWaiting for the extension to connect. Ctrl+C stops waiting and undoes nothing.');
    profiles = await awaitProfiles(options.waitMs);
  }
  if (!profiles.length) {
    const next = `Load it as shown above; it connects by itself. If it does not, run: ${command} doctor`;
    fail('not_connected', 'Tabsight is installed, but the extension did not connect in time.', next);
  }
  for (const profile of profiles) say(`Connected: ${describeProfile(profile)}.`);
  say(`\n${firstSteps(machine)}`);
}
