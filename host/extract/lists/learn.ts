import { hash } from 'node:crypto';
import { emptiness } from '../../../shared/reading/records/emptiness.ts';
import { findRecordSets } from '../../../shared/reading/records/find.ts';
import type { ListField } from '../../../shared/reading/records/list.ts';
import { SURE } from '../../../shared/reading/records/match.ts';
import { isSelector } from '../../../shared/reading/selector.ts';
import { localeOf } from '../../../shared/reading/values/locale.ts';
import { PageSkills, type SkillKey } from '../../skills/store.ts';
import type { Snapshot } from '../snapshot.ts';
import { FieldReader, type ListPlan, listPlan, type Pick } from './field-reader.ts';
import { bestFit, type Fit, fitOf, planFor } from './plan.ts';
import type { ListContext, ListRequest, Start } from './types.ts';

/** Whether each learned column is still there, and the page does not now name another one as that field. */
function holds({ picks }: ListPlan, { matches }: Fit): boolean {
  const placed = picks.filter(({ place }) => place);
  const verdicts = placed.map(({ field, place }) => {
    const own = [...matches].find(([{ name }]) => name === field)?.[1] ?? [];
    const learned = own.find(({ column }) => column.place.key === place?.key && column.place.kind === place?.kind);
    const outdone = (own[0]?.score ?? 0) >= Math.max(SURE, (learned?.score ?? 0) + 0.15);
    return outdone ? 'wrong' : learned ? 'right' : 'absent';
  });
  return !verdicts.includes('wrong') && verdicts.filter((verdict) => verdict === 'right').length > placed.length / 2;
}

/** Finds the list that answers some fields, by the site's skill if that still works, and keeps what it works out. */
export async function startWithFields(
  snapshot: Snapshot,
  fields: ListField[],
  request: ListRequest,
  context: ListContext,
): Promise<Start> {
  const { document, root, url } = snapshot;
  const { settings, chooser } = context;
  const locale = localeOf(document, url);
  const name =
    typeof request.shape === 'string'
      ? request.shape
      : hash('sha256', JSON.stringify([fields, request.about])).slice(0, 12);
  const key: SkillKey = { kind: 'list', name, request: request.request };
  // What holds for one part of a page says nothing of the site.
  const skills = root === document.body ? new PageSkills(settings, snapshot) : undefined;
  const skill = request.forceReanalyze ? undefined : await skills?.find(key, listPlan);

  const result = (start: Start): Start => ({ ...start, notes: skills?.notes });
  const search = (): Fit | undefined => bestFit(findRecordSets(root, url), fields, request.about ?? '', locale);

  if (skill && skills) {
    const plan = skill.data;
    const reader = new FieldReader(plan, fields, locale, request.name);
    const sheet = isSelector(plan.recipe.selector, document) ? reader.read(root, url) : undefined;
    const known = sheet && fitOf(sheet.set, fields, locale);
    // A short list is right all the same when the page has no better one.
    const rival = known && sheet.rows.length < settings.staleMatches ? search() : undefined;
    const isOutdone =
      known && rival && rival.set.records.length > known.set.records.length && rival.share >= known.share;
    const works = known !== undefined && holds(plan, known) && !isOutdone;
    const isOpen = ({ field, confidence }: Pick): boolean =>
      confidence < SURE && [...(known?.matches ?? [])].some(([{ name }, own]) => name === field && own.length > 0);
    const mayImprove = !plan.hadModel && plan.picks.some(isOpen) && (await chooser.model());
    await skills.report(skill, works);
    if (works && !mayImprove) return result({ reader, sheet });
  }
  const fit = search();
  // What stands on a page without results says nothing of the site.
  if (!fit || emptiness(root, url, fit.set) === 'empty') return result({});
  const plan = await planFor(fit, chooser);
  const reader = new FieldReader(plan, fields, locale, request.name);
  const sheet = reader.sheetOf(fit.set);
  if (sheet) await skills?.learn(key, plan);
  return result({ reader, sheet });
}
