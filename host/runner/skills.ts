import { fail } from '../../shared/failure.ts';
import type { RunnerParams } from '../../shared/runner.ts';
import type { RunContext } from '../runs/context.ts';
import { chooseSkills, deleteSkills } from '../skills/choose.ts';
import { skillFiles } from '../skills/store.ts';
import { createDispatcher } from '../tools/dispatcher.ts';
import { refreshSkill } from '../tools/extraction/refresh-skill.ts';

export async function deleteSkill({ id }: RunnerParams<'deleteSkill'>, { settings }: RunContext): Promise<void> {
  const files = skillFiles(settings);
  await deleteSkills(files, await chooseSkills(files, [id]));
}

export async function refresh(
  { id }: RunnerParams<'refreshSkill'>,
  { session, settings, signal }: RunContext,
): Promise<void> {
  const [files, dispatch] = [skillFiles(settings), createDispatcher(session, settings)];
  const skill =
    (await chooseSkills(files, [id]))[0]?.skills[0] ?? fail('not_found', 'The skill is gone.', 'Choose another.');
  await refreshSkill(skill, files, (name, args) => dispatch(name, args, { signal }));
}
