import { findHubs } from '../../bridge/find-hubs.ts';
import { type HubRecord, readHubRecords } from '../../bridge/hub-records.ts';
import { dial } from '../../bridge/socket.ts';
import { chooseHub } from '../../browser/choose-link.ts';
import { findBrowser } from '../../browser/find-browser.ts';
import { lastProfile } from '../../browser/last-profile.ts';
import { Session } from '../../browser/session.ts';
import { hostLogFile, hubsFolder } from '../../store/places.ts';
import type { Settings } from '../../store/setting-table.ts';
import { describeProfile } from '../connection.ts';
import { ANSWER_MS, askStatus } from '../hub-status.ts';
import { layoutOf } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { obstacles } from '../obstacles.ts';
import { type Finding, fault, ok, tested, warning } from './finding.ts';

const RELOAD = 'Reload Tabsight at chrome://extensions, or restart the browser.';

/** Asks the extension for its tabs, in a session of the doctor's own, and returns the milliseconds that took. */
async function roundTrip(settings: Settings): Promise<number> {
  const session = new Session(
    { ...settings, session: undefined, savedProfile: undefined },
    { clientName: 'doctor', probing: true },
  );
  const started = performance.now();
  try {
    await session.request('tabs', { action: 'list' }, ANSWER_MS);
    return Math.round(performance.now() - started);
  } finally {
    await session.close();
  }
}

async function checkProfile(hub: HubRecord, settings: Settings): Promise<Finding[]> {
  const [hubCheck, extensionCheck] = [`Hub of ${describeProfile(hub)}`, `Extension in ${describeProfile(hub)}`];
  const socket = await tested(hubCheck, RELOAD, async () => {
    const { version } = await askStatus(await dial(hub));
    return ok(hubCheck, `${version} answers at ${hub.address}`);
  });
  if (socket.status === 'fault') return [socket];
  const extension = await tested(extensionCheck, RELOAD, async () =>
    ok(extensionCheck, `answered in ${await roundTrip({ ...settings, profile: hub.profile })} ms`),
  );
  return [socket, extension];
}

export async function checkProfiles(machine: Machine, settings: Settings): Promise<Finding[]> {
  // Looking for hubs clears away the records of dead ones, so what is left is alive or stuck.
  await findHubs();
  const hubs = await readHubRecords(hubsFolder());
  if (!hubs.length) {
    const fix =
      `Open the browser. At chrome://extensions, turn on Developer mode and load ${layoutOf(machine).extension} ` +
      `unpacked, or reload Tabsight if it is there. The host's log is ${hostLogFile()}.`;
    const causes = obstacles(machine).map(({ name, message, next }) => warning(name, message, next));
    return [fault('Extension', 'No browser is connected.', fix), ...causes];
  }
  const findings = (await Promise.all(hubs.map((hub) => checkProfile(hub, settings)))).flat();
  if (hubs.length === 1 && !settings.profile) return findings;
  const choice = await tested('Profile', RELOAD, async () =>
    ok('Profile', describeProfile(chooseHub(hubs, settings.profile, await lastProfile(settings.home)))),
  );
  // Each client may name its own profile, which the doctor's settings do not show.
  return [...findings, choice.status === 'fault' && !settings.profile ? { ...choice, status: 'warning' } : choice];
}

export function checkFallback(settings: Settings): Promise<Finding> {
  const check = 'Fallback browser';
  return tested(check, 'Set TABSIGHT_BROWSER to a current Chrome or Chromium.', async () => {
    const executable = await findBrowser(settings.browser);
    const ms = await roundTrip({ ...settings, headless: !settings.headed });
    return ok(check, `${executable} started and answered in ${ms} ms`);
  });
}
