import { z } from 'zod';
import { fail, messageOf, TabsightError } from '../../../shared/failure.ts';
import { parseJson, readText, writePrivate } from '../../store/files.ts';
import { withLock } from '../../store/locking.ts';
import { secretsFile } from '../../store/places.ts';
import { originsIn } from './origins.ts';
import { named, type SecretRecord, secretRecord } from './record.ts';

const VERSION = 1;
const indexFile = z.object({ version: z.literal(VERSION), secrets: z.array(secretRecord) });

export async function readIndex(home: string): Promise<SecretRecord[]> {
  const path = secretsFile(home);
  const stored = parseJson((await readText(path)) ?? '', path);
  if (stored === undefined) return [];
  const { data, error } = indexFile.safeParse(stored);
  if (!data) {
    const [issue] = error.issues;
    const place = issue?.path.join('.') || 'the top';
    if (place === 'version') fail('bad_settings', `${path} is not of version ${VERSION}.`, 'Update Tabsight.');
    fail('bad_settings', `${path} is wrong at ${place}: ${issue?.message}.`, 'Mend it and try again.');
  }
  return data.secrets.map((record) => {
    const { name, origins, pageOrigins } = record;
    if (named(data.secrets, name) !== record) fail('bad_settings', `${path} names ${name} twice.`, 'Take one out.');
    return { ...record, origins: originsIn(path, origins), pageOrigins: pageOrigins && originsIn(path, pageOrigins) };
  });
}

/** Puts `record` in the place of the secret `name`, or takes that out. Gives what was there. */
export async function replaceInIndex(
  home: string,
  name: string,
  record?: SecretRecord,
): Promise<SecretRecord | undefined> {
  const path = secretsFile(home);
  try {
    return await withLock(path, async () => {
      const records = await readIndex(home);
      const earlier = named(records, name);
      const secrets = records.filter((each) => each !== earlier).concat(record ?? []);
      await writePrivate(path, `${JSON.stringify({ version: VERSION, secrets }, null, 2)}\n`);
      return earlier;
    });
  } catch (error) {
    if (error instanceof TabsightError) throw error;
    return fail('save_failed', `${path} cannot be written (${messageOf(error)}).`, 'Check its folder and the disk.');
  }
}
