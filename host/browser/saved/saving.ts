import { isDeepStrictEqual } from 'node:util';
import { fail, hasCode } from '../../../shared/failure.ts';
import type { Settings } from '../../store/setting-table.ts';
import { keptFor, markKept } from '../owner/folder.ts';
import { Session, type SessionOptions } from '../session.ts';
import type { SessionRecord, SessionRecords } from './records.ts';

/** A name in a folder of records. */
export interface Slot {
  records: SessionRecords;
  name: string;
}

/** The name may have passed to another session since. */
function dropOnClose(
  session: Session,
  { records, name }: Slot,
  { id, place }: Pick<SessionRecord, 'id' | 'place'>,
): void {
  session.keep(async () => {
    const now = await records.find(name).catch(() => undefined);
    if (now?.id === id && isDeepStrictEqual(now.place, place)) await records.delete(name);
  });
}

/** Without `idleMs`, a browser that has been saved before keeps its idle time-out. */
export async function save(
  session: Session,
  settings: Settings,
  slot: Slot,
  { provider, idleMs }: { provider?: string; idleMs?: number } = {},
): Promise<void> {
  slot.records.pathOf(slot.name);
  const { place: found, ...whereabouts } = await session.whereabouts();
  const place =
    found.kind === 'launched'
      ? {
          ...found,
          folder: found.folder ?? fail('not_allowed', 'That browser ends with this process.', 'Use launch().'),
        }
      : found;
  const { incognito, allow, onlySites, denySites } = settings;
  const record = { ...whereabouts, place, provider, settings: { incognito, allow, onlySites, denySites } };
  await slot.records.write(slot.name, record);
  if (place.kind === 'launched')
    await markKept(place.folder, idleMs ?? (await keptFor(place.folder)) ?? settings.idleTimeout);
  dropOnClose(session, slot, record);
}

export interface Resumed {
  session: Session;
  settings: Settings;
}

/** The record decides the browser. Its site rules hold unless others are given. The first request connects. */
export function resume(record: SessionRecord, slot: Slot, given: Settings, options: SessionOptions): Resumed {
  const { incognito, ...rules } = record.settings;
  const { allow = rules.allow, onlySites = rules.onlySites, denySites = rules.denySites } = given;
  const launching = { headless: false, headed: false, savedProfile: undefined, proxy: undefined, profile: undefined };
  const settings = { ...given, ...launching, incognito, allow, onlySites, denySites };
  const session = new Session(settings, { ...options, resume: record });
  dropOnClose(session, slot, record);
  return { session, settings };
}

/** Closes a saved session and drops its record, also if its browser has gone. */
export async function closeSaved(slot: Slot, settings: Settings): Promise<void> {
  const record = await slot.records.read(slot.name);
  const { session } = resume(record, slot, settings, { clientName: 'command line' });
  if (record.place.kind !== 'launched')
    await session.place().catch((error) => (hasCode(error, 'browser_gone') ? undefined : Promise.reject(error)));
  await session.close();
}
