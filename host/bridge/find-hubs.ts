import { errorCode } from '../store/files.ts';
import { hubsFolder } from '../store/places.ts';
import { type HubRecord, readHubRecords, removeHubRecord } from './hub-records.ts';
import { dial } from './socket.ts';

async function answers(folder: string, record: HubRecord): Promise<boolean> {
  try {
    const channel = await dial(record);
    channel.listen(
      () => {},
      () => {},
    );
    await channel.close();
    return true;
  } catch (error) {
    // Nobody listens there any more, so the hub was killed before it could tidy up.
    if (['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? ''))
      await removeHubRecord(folder, record.id).catch(() => {});
    return false;
  }
}

/** The hubs that answer now: one for each connected browser profile. */
export async function findHubs(folder: string = hubsFolder()): Promise<HubRecord[]> {
  const records = await readHubRecords(folder);
  const alive = await Promise.all(records.map((record) => answers(folder, record)));
  return records.filter((_record, index) => alive[index]);
}
