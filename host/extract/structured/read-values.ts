import type { Extraction } from '../../../shared/extraction.ts';
import { toFailure } from '../../../shared/failure.ts';
import { PageSkills } from '../../skills/store.ts';
import { type Snapshot, takeSnapshot } from '../snapshot.ts';
import { fingerprintOf } from './4-cache.ts';
import { type Held, hold } from './5-hold.ts';
import { type Call, refOf } from './call.ts';
import { Offers } from './offers.ts';
import { drawingsOf, readFromPixels } from './pixels.ts';
import { findSkill, keepSkill, type Pass, readFields, type Task } from './read-fields.ts';
import type { Wanted } from './shape.ts';

/** The ladder for single values: a skill or an analysis, then one fresh analysis, then the pixels. */

export interface Values {
  held: Map<Wanted, Held>;
  skill?: Extraction['skill'];
  notes: string[];
  /** Whether they follow from the given snapshot alone. */
  repeatable: boolean;
}

const heldOf = ({ verdicts }: Pass): Map<Wanted, Held> =>
  new Map([...verdicts].map(([field, verdict]) => [field, hold(field, verdict)]));

const missingIn = (pass: Pass): Wanted[] =>
  [...heldOf(pass)].flatMap(([field, { value }]) => (value === null ? field : []));

/** Most of the fields that were to be expected have no value. */
function isWeak(pass: Pass): boolean {
  const expected = [...pass.verdicts.keys()].filter((field) => !pass.optional.has(field));
  return missingIn(pass).filter((field) => expected.includes(field)).length > expected.length / 2;
}

export async function readValues(task: Task, { snapshot: first, request, context, chooser }: Call): Promise<Values> {
  const ref = refOf(request);
  // A part of a page says nothing of where the site keeps its values.
  const skillsOn = (snapshot: Snapshot): PageSkills | undefined =>
    ref ? undefined : new PageSkills(context.settings, snapshot);
  let [snapshot, skills] = [first, skillsOn(first)];
  const known = skills && (await findSkill(skills, task));
  let pass = await readFields(new Offers(first), task, request.forceReanalyze ? undefined : known);

  if (isWeak(pass) && !chooser.failure) {
    const again = await takeSnapshot(context.session, { tab: first.tab, ref }, context.timeoutMs, context);
    const hasChanged = again.url === first.url && fingerprintOf(again) !== fingerprintOf(first);
    const fresh = (hasChanged || pass.used) && (await readFields(new Offers(hasChanged ? again : first), task));
    if (fresh && missingIn(fresh).length < missingIn(pass).length) {
      pass = { ...fresh, stale: pass.used ?? pass.stale };
      if (hasChanged) [snapshot, skills] = [again, skillsOn(again)];
    }
  }

  const values: Values = { held: heldOf(pass), notes: [], repeatable: snapshot === first };
  const drawings = isWeak(pass) && !chooser.failure ? drawingsOf(snapshot) : [];
  if (drawings.length) {
    values.repeatable = false;
    try {
      const { found, notes } = await readFromPixels(snapshot, missingIn(pass), { drawings, chooser }, context);
      for (const [field, held] of found) values.held.set(field, held);
      values.notes.push(...notes);
      // A field that is drawn is not absent, or the next page would not be read this way.
      const drawn = [...found.keys()].map(({ path }) => path);
      pass.taught.fields = pass.taught.fields.filter(({ path }) => !drawn.includes(path));
    } catch (error) {
      context.signal?.throwIfAborted();
      const { message, next } = toFailure(error);
      values.notes.push(`the page's pictures could not be read: ${message} ${next}`);
    }
  }

  if (!skills) return values;
  const skill = await keepSkill(skills, task, pass);
  return {
    ...values,
    skill: skill === 'learned' && known ? 'relearned' : skill,
    notes: [...values.notes, ...skills.notes],
  };
}
