import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { z } from 'zod';
import { messageOf } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { workFolder } from '../store/places.ts';
import type { Settings } from '../store/setting-table.ts';
import { SkillFiles } from './files.ts';
import { likeness, templateFingerprint } from './fingerprint.ts';
import { domainOf, isFlow, type Skill } from './format.ts';
import { afterUse, healthOf } from './health.ts';
import { fits, patternFor, widen } from './paths.ts';

/** Which of a site's skills is meant. */
export interface SkillKey {
  kind: 'map' | 'fields' | 'list';
  /** A template's name, or a schema's digest. */
  name: string;
  /** The arguments with which the tool would learn it again, such as `{template}` or `{schema}`. */
  request?: Record<string, unknown>;
}

export const skillFiles = (settings: Settings): SkillFiles => new SkillFiles(join(workFolder(settings), 'skills'));

/** The skills that bear on one page. A store that fails costs a note, never the call. */
export class PageSkills {
  readonly #files: SkillFiles;
  readonly #settings: Settings;
  readonly #url: URL;
  readonly #domain: string | undefined;
  readonly #fingerprint: string;

  constructor(settings: Settings, page: { url: string; document: Document }) {
    this.#files = skillFiles(settings);
    this.#settings = settings;
    this.#url = new URL(page.url);
    this.#domain = /^https?:$/.test(this.#url.protocol) ? domainOf(page.url) : undefined;
    this.#fingerprint = templateFingerprint(page.document);
  }

  /** For the reply: a file that was set aside, or could not be written. */
  get notes(): string[] {
    return [...this.#files.notes];
  }

  /** The skill for this page's template, unless it has failed too often or its `data` is not of that shape. */
  async find<Data>(key: SkillKey, shape: z.ZodType<Data>): Promise<Skill<Data> | undefined> {
    const skills = await this.#attempt((domain) => this.#files.read(domain));
    const skill = this.#best(skills ?? [], key);
    if (!skill || healthOf(skill, this.#settings) === 'stale') return undefined;
    const parsed = shape.safeParse(skill.data);
    return parsed.success ? { ...skill, data: parsed.data } : undefined;
  }

  /** Keeps what was worked out on this page, in place of what was known of its template or of the page itself. */
  async learn(key: SkillKey, data: unknown): Promise<void> {
    const [now, { origin, pathname, search }] = [new Date().toISOString(), this.#url];
    const example = origin + pathname + search;
    await this.#change((skills) => {
      const isOwn = (skill: Skill): boolean => skill.kind === key.kind && skill.name === key.name;
      const old = this.#best(skills, key) ?? skills.find((skill) => isOwn(skill) && skill.example === example);
      const learned: Skill = {
        id: old?.id ?? randomBytes(4).toString('hex'),
        ...key,
        path: old ? widen(old.path, pathname) : patternFor(pathname),
        fingerprint: this.#fingerprint,
        example,
        learnedAt: now,
        usedAt: now,
        successes: 0,
        failures: old?.failures ?? 0,
        failuresInRow: 0,
        data,
      };
      const others = skills.filter((skill) => skill !== old).sort((a, b) => b.usedAt.localeCompare(a.usedAt));
      const kept = [learned, ...others.filter((skill) => !isFlow(skill))].slice(0, LIMITS.skillsPerSite);
      return [...kept, ...others.filter(isFlow)];
    });
  }

  /** Counts a use of a skill. `data` replaces what it holds. */
  async report({ id }: Skill, worked: boolean, data?: unknown): Promise<void> {
    const counted = (skill: Skill): Skill => ({
      ...afterUse(skill, worked, data),
      ...(worked && { path: widen(skill.path, this.#url.pathname) }),
    });
    await this.#change((skills) => skills.map((skill) => (skill.id === id ? counted(skill) : skill)));
  }

  /** By path first, and then by domain; the template must agree either way. */
  #best(skills: Skill[], { kind, name }: SkillKey): Skill | undefined {
    const score = (skill: Skill): number => {
      const alike = skill.kind === kind && skill.name === name ? likeness(skill.fingerprint, this.#fingerprint) : 0;
      return alike && alike + Number(fits(skill.path, this.#url.pathname));
    };
    return skills.filter(score).sort((a, b) => score(b) - score(a))[0];
  }

  /** An incognito session uses what is known, and leaves no trace. */
  async #change(edit: (skills: Skill[]) => Skill[]): Promise<void> {
    if (!this.#settings.incognito) await this.#attempt((domain) => this.#files.change(domain, edit));
  }

  async #attempt<T>(use: (domain: string) => Promise<T>): Promise<T | undefined> {
    if (!this.#domain) return undefined;
    return use(this.#domain).catch((error) => {
      this.#files.notes.add(`the skills in ${this.#files.folder} could not be used: ${messageOf(error)}`);
      return undefined;
    });
  }
}
