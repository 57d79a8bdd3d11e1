import { fail } from '../../../shared/failure.ts';
import type { SkillFiles } from '../../skills/files.ts';
import { domainOf, isFlow, type Skill } from '../../skills/format.ts';
import type { Dispatch } from '../dispatcher.ts';

/** Learns a skill again from the page that it was learned on. If that fails, the skill stays as it was. */
export async function refreshSkill(skill: Skill, files: SkillFiles, dispatch: Dispatch): Promise<void> {
  if (isFlow(skill))
    fail('wrong_kind', 'A flow is not learned from a page.', 'Run it, which heals its steps, or record it again.');
  const began = new Date().toISOString();
  await dispatch('browser_navigate', { url: skill.example, observe: false });
  // An imported skill is another's text, so it may not name arguments such as `saveTo`.
  const { template, schema } = skill.request ?? {};
  if (skill.kind === 'map') await dispatch('browser_analyze_page', { forceReanalyze: true });
  else await dispatch('browser_extract_structured', { template, schema, forceReanalyze: true });

  const skills = await files.read(domainOf(skill.example) ?? '');
  if (skills.some(({ kind, name, learnedAt }) => kind === skill.kind && name === skill.name && learnedAt >= began))
    return;
  fail(
    'not_found',
    `Nothing could be learned from ${skill.example}, so the skill is unchanged.`,
    'Open a page of that kind, and extract from it with forceReanalyze.',
  );
}
