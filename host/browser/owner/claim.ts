import { link, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Channel } from '../../../shared/protocol/messages.ts';
import { newHubPlace, removeHubRecord } from '../../bridge/hub-records.ts';
import { listen } from '../../bridge/listen.ts';
import { knock } from '../../bridge/socket.ts';
import { errorCode, parseJson, readText, writePrivate } from '../../store/files.ts';

/**
 * Only one process may read a browser's pipe. Its owners are numbered: whoever finds the last one dead makes the next
 * one's record, which only one can do. A record is made once its socket listens, so a refusal there proves a death.
 */

const ownerRecord = z.object({ version: z.literal(1), address: z.string(), token: z.string(), pid: z.number() });

export type OwnerRecord = z.output<typeof ownerRecord>;

const recordPath = (folder: string, number: number): string => join(folder, `owner-${number}.json`);

/** The living owner's record, if there is one, and the number that the next owner takes. */
export async function currentOwner(folder: string): Promise<{ record?: OwnerRecord; next: number }> {
  let last: OwnerRecord | undefined;
  for (let next = 1; ; next++) {
    const text = await readText(recordPath(folder, next));
    if (text === undefined) return { record: last && (await knock(last)) !== 'dead' ? last : undefined, next };
    last = ownerRecord.parse(parseJson(text, recordPath(folder, next)));
  }
}

/** Becomes the owner, unless another is. Gives the function that removes its socket. */
export async function claim(
  folder: string,
  onClient: (channel: Channel, url: URL) => void,
): Promise<(() => Promise<void>) | undefined> {
  const { record, next } = await currentOwner(folder);
  if (record) return undefined;
  const { id, address, token } = await newHubPlace(folder);
  const server = await listen({ address, token }, onClient);
  const draft = join(folder, `${id}.json`);
  const withdraw = (): Promise<void> => removeHubRecord(folder, id);
  try {
    await writePrivate(draft, JSON.stringify({ version: 1, address, token, pid: process.pid }));
    await link(draft, recordPath(folder, next));
    await rm(draft);
    return withdraw;
  } catch (error) {
    server.close();
    await withdraw();
    if (errorCode(error) === 'EEXIST') return undefined;
    throw error;
  }
}
