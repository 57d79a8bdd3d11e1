import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../shared/failure.ts';
import { namesIn, parseJson, readText, writePrivate } from '../store/files.ts';
import { withLock } from '../store/locking.ts';
import { faultsOf, type SiteSkills, SKILLS_VERSION, type Skill, siteSkills } from './format.ts';

/** Why a file cannot serve its domain. A sound file of another domain, such as a copy, is `misnamed`. */
interface Unfit {
  kind: 'damaged' | 'misnamed' | 'newer';
  why: string;
}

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
    const names = await namesIn(this.folder);
    return names
      .flatMap((name) => (/^(?:[\w.-]|%(?:5B|5D|3A))+\.json$/.test(name) ? decodeURIComponent(name.slice(0, -5)) : []))
      .sort();
  }

  async read(domain: string): Promise<Skill[]> {
    const { site, unfit } = await this.#read(domain);
    if (unfit?.kind === 'misnamed') this.notes.add(`${this.pathOf(domain)} is not used, since ${unfit.why}`);
    // Another process may have replaced the file by now, so it is set aside only under the lock.
    if (unfit?.kind === 'damaged') return (await this.change(domain, (skills) => skills)) ?? [];
    return site.skills;
  }

  /** Changes a domain's skills as one step among all processes. Gives undefined for a later release's file. */
  async change(domain: string, edit: (skills: Skill[]) => Skill[]): Promise<Skill[] | undefined> {
    const path = this.pathOf(domain);
    return withLock(path, async () => {
      const { site, unfit } = await this.#read(domain);
      if (unfit?.kind === 'newer') return undefined;
      if (unfit) await this.#setAside(domain, unfit);
      const skills = edit(site.skills);
      if (skills.length) await writePrivate(path, `${JSON.stringify({ ...site, skills }, null, 2)}\n`);
      else await rm(path, { force: true });
      return skills;
    });
  }

  async #read(domain: string): Promise<{ site: SiteSkills; unfit?: Unfit }> {
    const path = this.pathOf(domain);
    const text = await readText(path);
    const site: SiteSkills = { version: SKILLS_VERSION, domain, skills: [] };
    if (text === undefined) return { site };
    const unfit = (kind: Unfit['kind'], why: string): { site: SiteSkills; unfit: Unfit } => ({
      site,
      unfit: { kind, why },
    });
    try {
      const stored = parseJson(text, 'it') as { version?: number } | undefined;
      if ((stored?.version ?? 0) > SKILLS_VERSION) {
        this.notes.add(`${path} is from a later release, and is left alone; update Tabsight to use it`);
        return unfit('newer', 'it is from a later release');
      }
      if (Array.isArray(stored))
        return unfit('misnamed', 'it is a list, as an export is; `tabsight skills import` reads one');
      const { data, error } = siteSkills.safeParse(stored);
      if (!data) return unfit('damaged', faultsOf(error));
      return data.domain === domain ? { site: data } : unfit('misnamed', `it holds the skills of ${data.domain}`);
    } catch (error) {
      return unfit('damaged', messageOf(error).replace(/\.$/, ''));
    }
  }

  async #setAside(domain: string, { why }: Unfit): Promise<void> {
    const path = this.pathOf(domain);
    const aside = `${path}.damaged-${Date.now()}`;
    await rename(path, aside);
    this.notes.add(`the file of ${domain} could not be read (${why}), and was set aside as ${aside}`);
  }
}
