import { join } from 'node:path';
import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import { parseJson, readText, writePrivate } from './files.ts';

/** Keys are filed by origin, so that each goes only to the server that it was given for. */
const keyFile = z.object({ version: z.literal(1), keys: z.record(z.string(), z.string()) });

export const keysPath = (home: string): string => join(home, 'keys.json');

async function readKeys(home: string): Promise<Record<string, string>> {
  const path = keysPath(home);
  const stored = parseJson((await readText(path)) ?? '', path);
  if (stored === undefined) return {};
  const next = 'Update Tabsight, or delete the file and run `tabsight configure`.';
  return keyFile.safeParse(stored).data?.keys ?? fail('bad_settings', `${path} is not a key file of version 1.`, next);
}

export const storedKey = async (home: string, url: string): Promise<string | undefined> =>
  (await readKeys(home))[new URL(url).origin];

export async function storeKey(home: string, url: string, key: string): Promise<void> {
  const keys = { ...(await readKeys(home)), [new URL(url).origin]: key };
  await writePrivate(keysPath(home), `${JSON.stringify({ version: 1, keys }, null, 2)}\n`);
}
