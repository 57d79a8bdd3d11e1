import { randomBytes } from 'node:crypto';
import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson, readText, writePrivate } from '../store/files.ts';

/** What a hub leaves in the per-user folder so that clients can find it. Only the user can read it. */
const hubRecord = z.object({
  version: z.literal(1),
  id: z.string().regex(/^\w+$/),
  address: z.string(),
  token: z.string(),
  pid: z.number(),
  profile: z.string(),
  browser: z.string(),
});

export type HubRecord = z.output<typeof hubRecord>;

/** macOS allows 104 bytes for a socket's path, Linux 108. */
const SOCKET_PATH_BYTES = 100;

/** For the socket, when the home directory's path is too long. */
const spareFolder = (id: string): string => `/tmp/tabsight-hub-${id}`;

export async function newHubPlace(folder: string): Promise<Pick<HubRecord, 'id' | 'address' | 'token'>> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await chmod(folder, 0o700);
  const id = randomBytes(6).toString('hex');
  const token = randomBytes(32).toString('hex');
  if (process.platform === 'win32') return { id, token, address: `\\\\.\\pipe\\tabsight-${id}` };
  const beside = join(folder, `${id}.sock`);
  const fits = Buffer.byteLength(beside) <= SOCKET_PATH_BYTES;
  if (!fits) await mkdir(spareFolder(id), { mode: 0o700 });
  return { id, token, address: fits ? beside : join(spareFolder(id), 'hub.sock') };
}

export const writeHubRecord = (folder: string, record: HubRecord): Promise<void> =>
  writePrivate(join(folder, `${record.id}.json`), JSON.stringify(record));

export async function removeHubRecord(folder: string, id: string): Promise<void> {
  await rm(spareFolder(id), { recursive: true, force: true });
  await Promise.all(['json', 'sock'].map((ending) => rm(join(folder, `${id}.${ending}`), { force: true })));
}

/** Every record in the folder. A hub that was killed leaves its record behind, so some may be dead. */
export async function readHubRecords(folder: string): Promise<HubRecord[]> {
  const files = (await readdir(folder).catch(() => [])).filter((file) => file.endsWith('.json'));
  const read = async (file: string): Promise<HubRecord> =>
    hubRecord.parse(parseJson((await readText(join(folder, file))) ?? '', file));
  const results = await Promise.allSettled(files.map(read));
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
}
