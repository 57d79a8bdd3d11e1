import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { fail, messageOf } from '../../../shared/failure.ts';
import { namesIn, parseJson, readText, writePrivate } from '../../store/files.ts';
import { folderName } from '../../store/setting-kinds.ts';
import { SETTING_TABLE } from '../../store/setting-table.ts';
import { browserLives, isOwnedFolder } from '../owner/folder.ts';

const VERSION = 1;

export const DEFAULT_NAME = 'default';

const hosts = z.array(z.string()).optional();

/** It may hold a grid's key, so only the user can read its file. */
const sessionRecord = z.object({
  version: z.literal(VERSION),
  savedAt: z.iso.datetime(),
  id: z.string().min(1).max(100),
  place: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('connected'), profile: z.string() }),
    z.object({ kind: z.literal('attached'), cdpUrl: SETTING_TABLE.cdpUrl.schema.unwrap() }),
    z.object({ kind: z.literal('launched'), folder: z.string().refine(isOwnedFolder) }),
  ]),
  run: z.string(),
  counts: z.object({ ref: z.int().nonnegative(), tab: z.int().nonnegative() }).optional(),
  provider: z.string().optional(),
  settings: z.object({ incognito: z.boolean(), allow: hosts, onlySites: hosts, denySites: hosts }),
});

export type SessionRecord = z.output<typeof sessionRecord>;

export interface SavedSession {
  name: string;
  kind?: 'connected' | 'launched' | 'attached';
  provider?: string;
  savedAt?: string;
  /** Whether a launched browser still runs. Of another, only loading tells. */
  alive?: boolean;
  /** Why its record cannot be read. It then has nothing else but its name. */
  problem?: string;
}

export const checkedName = (name: string): string =>
  folderName.safeParse(name).data ??
  fail(
    'invalid_argument',
    'That cannot be the name of a session.',
    'Use up to 64 letters, digits, spaces, dots or dashes.',
  );

const unusable = (error: unknown): never =>
  fail(
    'bad_session',
    `The folder of sessions cannot be used (${messageOf(error)}).`,
    'Check its path and permissions.',
  );

/** A folder of saved sessions, one file each. */
export class SessionRecords {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  static in(home: string): SessionRecords {
    return new SessionRecords(join(home, 'sessions'));
  }

  pathOf(name: string): string {
    return join(this.folder, `${checkedName(name)}.json`);
  }

  /** Undefined if there is none. */
  async find(name: string): Promise<SessionRecord | undefined> {
    const path = this.pathOf(name);
    const bad = (why: string, next = 'Delete the file to use the name again.'): never => fail('bad_session', why, next);
    const text = await readText(path).catch((error) => bad(messageOf(error), "Check the file's permissions."));
    if (text === undefined) return undefined;
    let stored: { version?: unknown } | undefined;
    try {
      stored = parseJson(text, path) as typeof stored;
    } catch (error) {
      bad(messageOf(error));
    }
    const version = stored?.version;
    if (version !== undefined && version !== VERSION) {
      const why = `${path} has version ${JSON.stringify(version).slice(0, 20)}, and this release reads ${VERSION}.`;
      bad(why, 'Use the release of Tabsight that saved it, or delete the file.');
    }
    const { data, error } = sessionRecord.safeParse(stored);
    return data ?? bad(`${path} is damaged at ${z.core.toDotPath(error?.issues[0]?.path ?? []) || 'the top'}.`);
  }

  async read(name: string): Promise<SessionRecord> {
    const next = "Check the name; `tabsight sessions list`, or the store's list(), gives those that are.";
    return (await this.find(name)) ?? fail('unknown_session', `No session "${name}" is saved in ${this.folder}.`, next);
  }

  /** A record that cannot be read is not written over: it may be a later release's. */
  async write(name: string, record: Omit<SessionRecord, 'version' | 'savedAt'>): Promise<void> {
    await this.find(name);
    const text = JSON.stringify({ version: VERSION, savedAt: new Date().toISOString(), ...record }, null, 2);
    await writePrivate(this.pathOf(name), `${text}\n`).catch((error) =>
      fail(
        'save_failed',
        `The session could not be saved (${messageOf(error)}).`,
        'Choose a folder that you may write to.',
      ),
    );
  }

  delete(name: string): Promise<void> {
    return rm(this.pathOf(name), { force: true }).catch(unusable);
  }

  async list(): Promise<SavedSession[]> {
    const files = (await namesIn(this.folder).catch(unusable)).sort();
    const names = files.flatMap((file) => /^(.*)\.json$/.exec(file)?.[1] ?? []);
    const describe = async (name: string): Promise<SavedSession> => {
      const { place, provider, savedAt } = await this.read(name);
      const alive = place.kind === 'launched' && { alive: await browserLives(place.folder) };
      return { name, kind: place.kind, ...(provider && { provider }), savedAt, ...alive };
    };
    const fit = names.filter((name) => folderName.safeParse(name).success);
    return Promise.all(fit.map((name) => describe(name).catch((error) => ({ name, problem: messageOf(error) }))));
  }
}
