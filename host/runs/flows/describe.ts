import type { SkillPart, SkillSummary } from '../../../shared/flows.ts';
import { counted } from '../../../shared/text.ts';
import { flowShape } from '../../skills/flow-format.ts';
import { faultsOf, isFlow, type Skill } from '../../skills/format.ts';
import { healthOf } from '../../skills/health.ts';
import type { Settings } from '../../store/setting-table.ts';
import { type Kept, keptSkills, summaryOf } from './store.ts';

type Holding = Pick<SkillSummary, 'description' | 'parts' | 'flow'>;

/** The formats are loaded with their extractors, which are heavy. */
async function learnedHolding({ kind, data }: Skill): Promise<Holding | undefined> {
  if (kind === 'map') {
    const map = (await import('../../extract/maps/outline.ts')).mapSkill.safeParse(data).data;
    const lists = map?.lists.map(({ selector }, at): SkillPart => ({ name: `list ${at + 1}`, selector })) ?? [];
    return (
      map && {
        description: `The main region, ${counted(lists.length, 'list')} and ${counted(map.listingLinks.length, 'link')} to listings`,
        parts: [{ name: 'main', selector: map.main }, ...lists],
      }
    );
  }
  if (kind === 'fields') {
    const fields = (await import('../../extract/structured/lore.ts')).fieldSkill.safeParse(data).data?.fields;
    const parts = fields?.flatMap(({ path, places: [best] }) =>
      best ? { name: path, selector: best.where.selector } : [],
    );
    return parts && { description: `Fields: ${parts.map(({ name }) => name).join(', ') || 'none'}`, parts };
  }
  const list =
    kind === 'list' ? (await import('../../extract/lists/field-reader.ts')).listPlan.safeParse(data).data : undefined;
  return (
    list && {
      description: `A list with the columns ${list.picks.map(({ field }) => field).join(', ')}`,
      parts: [{ name: 'rows', selector: list.recipe.selector }],
    }
  );
}

async function flowHolding(settings: Settings, skill: Kept<unknown>): Promise<Holding> {
  const { data, error } = flowShape.safeParse(skill.data);
  if (!data) return { description: `It cannot be read (${faultsOf(error)})`, parts: [] };
  const names = data.parameters.map(({ name }) => name).join(', ');
  const description = `${counted(data.steps.length, 'step')}${names && `, with ${names}`}`;
  return { description, parts: [], flow: await summaryOf(settings, { ...skill, data }) };
}

/** Every skill, with its health and what it holds: flows first, then the last used. */
export async function describeSkills(settings: Settings): Promise<SkillSummary[]> {
  const kept = (await keptSkills(settings)).sort(
    (a, b) => Number(isFlow(b)) - Number(isFlow(a)) || b.usedAt.localeCompare(a.usedAt),
  );
  return Promise.all(
    kept.map(async (skill) => {
      const { id, domain, kind, name, path, example, successes, failures, learnedAt, usedAt } = skill;
      const holding = await (isFlow(skill) ? flowHolding(settings, skill) : learnedHolding(skill));
      return {
        ...{ id, domain, kind, name, path, example, successes, failures, learnedAt, usedAt },
        health: healthOf(skill, settings),
        ...(holding ?? { description: 'This release cannot read it', parts: [] }),
      };
    }),
  );
}
