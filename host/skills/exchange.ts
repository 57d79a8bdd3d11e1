import { z } from 'zod';
import { fail } from '../../shared/failure.ts';
import { LIMITS } from '../../shared/limits.ts';
import { countWords } from '../../shared/text.ts';
import { parseJson } from '../store/files.ts';
import { chooseSkills, type Site } from './choose.ts';
import type { SkillFiles } from './files.ts';
import { FLOW_NAME_CHARS, type Flow, flowShape, slotsIn } from './flow-format.ts';
import { faultsOf, isFlow, isFlowNamed, SKILLS_VERSION, type Skill, siteSkills } from './format.ts';

/** Without what the user typed, and without the page that a search of theirs led to. */
function shareableFlow({ id, data }: Skill): Flow {
  const { data: flow, error } = flowShape.safeParse(data);
  if (!flow) fail('bad_settings', `The flow ${id} cannot be read (${faultsOf(error)}).`, 'Mend it, or delete it.');
  return {
    ...flow,
    parameters: flow.parameters.map(({ name }) => ({ name })),
    steps: flow.steps.map((step) =>
      step.kind === 'search' ? { ...step, opened: new URL('/', step.opened).href } : step,
    ),
  };
}

/** Another's flow may not choose a file of the user's to upload. */
function importedFlow(skill: Skill, source: string): Skill {
  const { data: flow, error } = flowShape.safeParse(skill.data);
  if (!flow || !countWords(skill.name) || skill.name.length > FLOW_NAME_CHARS) {
    const why = error ? faultsOf(error) : `its name is not words of at most ${FLOW_NAME_CHARS} characters`;
    fail(
      'invalid_argument',
      `The flow ${skill.id} in ${source} cannot be read (${why}).`,
      'Mend it. Nothing was imported.',
    );
  }
  const files = slotsIn(flow.steps.map((step) => step.kind === 'act' && step.action === 'upload' && step.value));
  const parameters = flow.parameters.map((each) => (files.includes(each.name) ? { name: each.name } : each));
  return { ...skill, data: { ...flow, parameters } };
}

/** An export is a list of domains' files. An example loses its query, which may say what the user looked for. */
export function exportSkills(sites: Site[]): string {
  const shareable = (skill: Skill): Skill => ({
    ...skill,
    example: skill.example.replace(/[?#].*/s, ''),
    data: isFlow(skill) ? shareableFlow(skill) : skill.data,
  });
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
  if (data)
    return data.map((site) => ({
      ...site,
      skills: site.skills.map((skill) => (isFlow(skill) ? importedFlow(skill, source) : skill)),
    }));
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

/** The user's own skills stay, unless `replace` is set and one has the same id, or is a flow of the same name. */
export async function importSkills(files: SkillFiles, sites: Site[], replace: boolean): Promise<Imported> {
  const outcome: Imported = { added: 0, replaced: 0, skipped: [] };
  for (const { domain, skills } of sites) {
    const elsewhere = skills.some(isFlow) ? (await chooseSkills(files)).filter((site) => site.domain !== domain) : [];
    const changed = await files.change(domain, (own) => {
      let kept = own;
      for (const skill of skills) {
        const isNamesake = (other: Skill): boolean => isFlow(skill) && isFlowNamed(other, skill.name);
        const others = kept.filter((other) => other.id !== skill.id && !isNamesake(other));
        const known = others.length < kept.length;
        const rival = elsewhere.find((site) => site.skills.some(isNamesake));
        const kind = isFlow(skill) ? 'flows' : 'skills';
        if (rival) {
          outcome.skipped.push(`${skill.id}: a flow of ${rival.domain} has its name; rename one in its file`);
        } else if (known && !replace) {
          outcome.skipped.push(`${skill.id} of ${domain} is here already; --replace takes the file's`);
        } else if (!known && others.filter((other) => isFlow(other) === isFlow(skill)).length >= LIMITS.skillsPerSite) {
          outcome.skipped.push(`${skill.id}: ${domain} has ${LIMITS.skillsPerSite} ${kind} already; delete some first`);
        } else {
          kept = [...others, skill];
          outcome[known ? 'replaced' : 'added']++;
        }
      }
      return kept;
    });
    if (!changed) outcome.skipped.push(`${domain} has skills from a later release`);
  }
  return outcome;
}
