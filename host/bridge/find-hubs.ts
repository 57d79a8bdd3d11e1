import { hubsFolder } from '../store/places.ts';
import { type HubRecord, readHubRecords, removeHubRecord } from './hub-records.ts';
import { knock } from './socket.ts';

async function answers(folder: string, record: HubRecord): Promise<boolean> {
  const heard = await knock(record);
  // The hub was killed before it could tidy up.
  if (heard === 'dead') await removeHubRecord(folder, record.id).catch(() => {});
  return heard === 'answers';
}

/** The hubs that answer now: one for each connected browser profile. */
export async function findHubs(folder: string = hubsFolder()): Promise<HubRecord[]> {
  const records = await readHubRecords(folder);
  const alive = await Promise.all(records.map((record) => answers(folder, record)));
  return records.filter((_record, index) => alive[index]);
}
