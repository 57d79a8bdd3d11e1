import type { Extraction } from '../../../shared/extraction.ts';
import type { Skill } from '../../skills/format.ts';
import type { PageSkills, SkillKey } from '../../skills/store.ts';
import type { Chooser } from '../chooser.ts';
import { analyse } from './analyse.ts';
import { digest, type FieldSkill, fieldSkill, type Lore, NO_LORE, type Sighting, taught } from './lore.ts';
import type { Offers } from './offers.ts';
import { recall } from './recall.ts';
import type { Wanted } from './shape.ts';
import type { Verdict } from './verdict.ts';

export interface Task {
  fields: Wanted[];
  key: SkillKey;
  chooser: Chooser;
  onProgress?: (text: string) => void;
}

/** One page's verdicts, and the skill as it would be after them. */
export interface Pass {
  verdicts: Map<Wanted, Verdict>;
  /** Fields that pages of this template are known to lack at times. */
  optional: Set<Wanted>;
  /** The skill that the page was read by. */
  used?: Skill<FieldSkill>;
  /** The skill that no longer fits. */
  stale?: Skill<FieldSkill>;
  taught: FieldSkill;
}

const PAGES_REMEMBERED = 12;

const loreOf = (skill: Skill<FieldSkill> | undefined, field: Wanted): Lore =>
  skill?.data.fields.find(({ path }) => path === field.path) ?? NO_LORE;

const sight = (offers: Offers, field: Wanted, { places }: Lore): Sighting[] =>
  places.map((place) => ({ ...place, option: offers.at(field, place) }));

/** Most of the fields that it had found on every page are no longer where they were. */
function isStale(skill: Skill<FieldSkill>, offers: Offers, fields: Wanted[]): boolean {
  const placed = fields.filter((field) => loreOf(skill, field).places.length && !loreOf(skill, field).absent);
  const lost = placed.filter((field) => !sight(offers, field, loreOf(skill, field)).some(({ option }) => option));
  return lost.length > placed.length / 2;
}

/** Reads every field, by the skill where there is one that still fits. */
export async function readFields(offers: Offers, task: Task, known?: Skill<FieldSkill>): Promise<Pass> {
  const { fields, chooser } = task;
  const stale = known && isStale(known, offers, fields) ? known : undefined;
  const used = stale ? undefined : known;
  const [page, pages] = [digest(offers.url), used?.data.pages ?? []];
  const nth = pages.includes(page) ? 0 : pages.length + 1;
  const pass: Pass = {
    verdicts: new Map(),
    optional: new Set(),
    used,
    stale,
    taught: { pages: [...new Set([...pages, page])].slice(-PAGES_REMEMBERED), fields: [] },
  };
  for (const [at, field] of fields.entries()) {
    if (chooser.calls) task.onProgress?.(`field ${at + 1} of ${fields.length}`);
    const lore = loreOf(used, field);
    const sightings = sight(offers, field, lore);
    const matter = { field, title: offers.title, options: offers.options(field), chooser };
    const verdict = await (used ? recall(matter, { lore, sightings, nth }) : analyse(matter));
    pass.verdicts.set(field, verdict);
    if (lore.absent) pass.optional.add(field);
    const isNews = nth > 0 || verdict.by === 'model' || !sightings.some(({ option }) => option);
    pass.taught.fields.push({
      ...(isNews ? taught(lore, sightings, verdict, matter.options) : lore),
      path: field.path,
    });
  }
  return pass;
}

export const findSkill = (skills: PageSkills, { key }: Task): Promise<Skill<FieldSkill> | undefined> =>
  skills.find(key, fieldSkill);

const placedIn = ({ fields }: FieldSkill): number => fields.filter(({ places }) => places.length).length;

/** Stores what a pass taught, and says what became of the skill. */
export async function keepSkill(skills: PageSkills, { key }: Task, pass: Pass): Promise<Extraction['skill']> {
  const { used, stale, taught: data } = pass;
  if (used) {
    await skills.report(used, true, data);
    return 'used';
  }
  if (stale) await skills.report(stale, false);
  // A page with few of the values, such as a sign-in page, must not take the place of what works elsewhere.
  const isPoorer = stale && placedIn(data) <= placedIn(stale.data) / 2;
  if (isPoorer || !(placedIn(data) || data.fields.some(({ absent }) => absent?.pages))) return undefined;
  await skills.learn(key, data);
  return stale ? 'relearned' : 'learned';
}
