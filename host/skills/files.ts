import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { errorCode, parseJson, readText, writePrivate } from '../store/files.ts';
import { type SiteSkills, SKILLS_VERSION, type Skill, siteSkills } from './format.ts';

/** A lock that a killed process left is taken over after `stale`, so the tries outlast that. */
const LOCKING = {
  realpath: false,
  stale: 5_000,
  retries: { retries: 150, minTimeout: 10, maxTimeout: 100, randomize: true },
  onCompromised: (): void => {},
};

type Reading = SiteSkills | 'damaged' | 'newer';

/** The folder of skills, with one file a domain. */
export class SkillFiles {
  /** What the user should know of the files that were met. */
  readonly notes = new Set<string>();
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  pathOf(domain: string): string {
    return join(this.folder, `${encodeURIComponent(domain)}.json`);
  }

  async domains(): Promise<string[]> {
    const names = await readdir(this.folder).catch((error) =>
      errorCode(error) === 'ENOENT' ? [] : Promise.reject(error),
    );
    return names
      .flatMap((name) => (/^(?:[\w.-]|%(?:5B|5D|3A))+\.json$/.test(name) ? decodeURIComponent(name.slice(0, -5)) : []))
      .sort();
  }

  async read(domain: string): Promise<Skill[]> {
    const reading = await this.#read(domain);
    // Another process may have replaced the file by now, so it is set aside only under the lock.
    if (reading === 'damaged') return (await this.change(domain, (skills) => skills)) ?? [];
    return reading === 'newer' ? [] : reading.skills;
  }

  /** Changes a domain's skills as one step among all processes. Gives undefined for a later release's file. */
  async change(domain: string, edit: (skills: Skill[]) => Skill[]): Promise<Skill[] | undefined> {
    const path = this.pathOf(domain);
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const unlock = await lock(path, LOCKING);
    try {
      const reading = await this.#read(domain);
      if (reading === 'newer') return undefined;
      const site = reading === 'damaged' ? await this.#setAside(domain) : reading;
      const skills = edit(site.skills);
      if (skills.length) await writePrivate(path, `${JSON.stringify({ ...site, skills }, null, 2)}\n`);
      else await rm(path, { force: true });
      return skills;
    } finally {
      await unlock();
    }
  }

  async #read(domain: string): Promise<Reading> {
    const path = this.pathOf(domain);
    const text = await readText(path);
    if (text === undefined) return { version: SKILLS_VERSION, domain, skills: [] };
    try {
      const stored = parseJson(text, path) as { version: number };
      if (stored.version > SKILLS_VERSION) {
        this.notes.add(`${path} is from a later release, and is left alone; update Tabsight to use it`);
        return 'newer';
      }
      const site = siteSkills.parse(stored);
      return site.domain === domain ? site : 'damaged';
    } catch {
      return 'damaged';
    }
  }

  async #setAside(domain: string): Promise<SiteSkills> {
    const path = this.pathOf(domain);
    const aside = `${path}.damaged-${Date.now()}`;
    await rename(path, aside);
    this.notes.add(`the skills of ${domain} could not be read, and were set aside as ${aside}`);
    return { version: SKILLS_VERSION, domain, skills: [] };
  }
}
