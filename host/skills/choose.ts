import { fail } from '../../shared/failure.ts';
import type { SkillFiles } from './files.ts';
import { domainOf, isFlowNamed, type SiteSkills, type Skill } from './format.ts';

export type Site = Pick<SiteSkills, 'domain' | 'skills'>;

/** The skills that these words name, each an id, a flow's name, a domain or an address. With no word, all of them. */
export async function chooseSkills(files: SkillFiles, words: string[] = []): Promise<Site[]> {
  const domains = await files.domains();
  const sites = await Promise.all(domains.map(async (domain) => ({ domain, skills: await files.read(domain) })));
  const isOwn = (word: string, skill: Skill): boolean =>
    skill.id.toLowerCase() === word.trim().toLowerCase() || isFlowNamed(skill, word);
  // A flow that is named after a domain stands for itself alone.
  const ofOne = new Set(words.filter((word) => sites.some(({ skills }) => skills.some((skill) => isOwn(word, skill)))));
  const names = (word: string, domain: string, skill: Skill): boolean =>
    ofOne.has(word) ? isOwn(word, skill) : domain === domainOf(word.trim());

  for (const word of words) {
    if (sites.some(({ domain, skills }) => skills.some((skill) => names(word, domain, skill)))) continue;
    fail('not_found', `No skill has the id, name or domain ${JSON.stringify(word)}.`, 'Run `tabsight skills list`.');
  }
  return sites
    .map(({ domain, skills }) => ({
      domain,
      skills: skills.filter((skill) => !words.length || words.some((word) => names(word, domain, skill))),
    }))
    .filter(({ skills }) => skills.length);
}

export async function deleteSkills(files: SkillFiles, sites: Site[]): Promise<void> {
  for (const { domain, skills } of sites) {
    await files.change(domain, (kept) => kept.filter(({ id }) => !skills.some((skill) => skill.id === id)));
  }
}
