import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { parseJson } from '../store/files.ts';
import type { Site } from './choose.ts';
import type { SkillFiles } from './files.ts';
import { faultsOf, SKILLS_VERSION, type Skill, siteSkills } from './format.ts';

/** An export is a list of domains' files. An example loses its query, which may say what the user looked for. */
export function exportSkills(sites: Site[]): string {
  const shareable = (skill: Skill): Skill => ({ ...skill, example: skill.example.replace(/[?#].*/s, '') });
  const files = sites.map(({ domain, skills }) => ({ version: SKILLS_VERSION, domain, skills: skills.map(shareable) }));
  return `${JSON.stringify(files, null, 2)}\n`;
}

/** Reads an export, or one domain's file. */
export function parseExport(text: string, source: string): Site[] {
  const given = [parseJson(text, source)].flat() as ({ version?: number } | undefined)[];
  if (given.some((site) => (site?.version ?? 0) > SKILLS_VERSION)) {
    fail('invalid_argument', `${source} is from a later release.`, 'Update Tabsight, and import it again.');
  }
  const { data, error } = z.array(siteSkills).safeParse(given);
  if (data) return data;
  return fail(
    'invalid_argument',
    `${source} does not hold skills (${faultsOf(error)}).`,
    'Give a file that `tabsight skills export` wrote. Nothing was imported.',
  );
}

export interface Imported {
  added: number;
  replaced: number;
  /** Why each of the others was not taken. */
  skipped: string[];
}

/** The user's own skills stay, unless `replace` is set and one has the same id. */
export async function importSkills(files: SkillFiles, sites: Site[], replace: boolean): Promise<Imported> {
  const outcome: Imported = { added: 0, replaced: 0, skipped: [] };
  for (const { domain, skills } of sites) {
    const changed = await files.change(domain, (own) => {
      const byId = new Map(own.map((skill) => [skill.id, skill]));
      for (const skill of skills) {
        const known = byId.has(skill.id);
        if (known && !replace) {
          outcome.skipped.push(`${skill.id} of ${domain} is here already; --replace takes the file's`);
        } else if (!known && byId.size >= LIMITS.skillsPerSite) {
          outcome.skipped.push(`${skill.id}: ${domain} has ${LIMITS.skillsPerSite} skills already; delete some first`);
        } else {
          byId.set(skill.id, skill);
          outcome[known ? 'replaced' : 'added']++;
        }
      }
      return [...byId.values()];
    });
    if (!changed) outcome.skipped.push(`${domain} has skills from a later release`);
  }
  return outcome;
}
