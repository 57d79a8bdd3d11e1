import { join } from 'node:path';
import { z } from 'zod';
import { parseJson, readText, writePrivate } from '../store/files.ts';

const stored = z.object({ version: z.literal(1), profile: z.string() });

const fileIn = (home: string): string => join(home, 'last-profile.json');

/** The profile that `--profile` last chose. A file that cannot be read only means that the user must choose again. */
export const lastProfile = (home: string): Promise<string | undefined> =>
  readText(fileIn(home))
    .then((text) => stored.parse(parseJson(text ?? '', fileIn(home))).profile)
    .catch(() => undefined);

export async function rememberProfile(home: string, profile: string): Promise<void> {
  if ((await lastProfile(home)) === profile) return;
  await writePrivate(fileIn(home), JSON.stringify({ version: 1, profile })).catch(() => {});
}
