import { sleep } from '../../shared/waiting.ts';
import { findHubs } from '../bridge/find-hubs.ts';
import type { HubRecord } from '../bridge/hub-records.ts';
import { dial } from '../bridge/socket.ts';
import { askStatus } from './hub-status.ts';

const POLL_MS = 250;

export const describeProfile = ({ profile, browser }: HubRecord): string => `profile "${profile}" of ${browser}`;

/** The connected profiles that speak our protocol. One that still runs an older release does not count. */
export async function connectedProfiles(): Promise<HubRecord[]> {
  const greet = async (hub: HubRecord): Promise<HubRecord> => askStatus(await dial(hub)).then(() => hub);
  const results = await Promise.allSettled((await findHubs()).map(greet));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}

/** The profiles that are connected as soon as there is one, or none if the time runs out. */
export async function awaitProfiles(timeoutMs: number): Promise<HubRecord[]> {
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const profiles = await connectedProfiles();
    if (profiles.length || Date.now() >= deadline) return profiles;
    await sleep(POLL_MS);
  }
}
