import { fail } from '../../../shared/failure.ts';
import { hostOf } from '../../../shared/guard/hosts.ts';
import type { GoalPlan } from '../../../shared/runs.ts';
import type { SearchResult } from '../../../shared/search/engine.ts';
import { clip, tidy } from '../../../shared/text.ts';
import { parseWebUrl } from '../../../shared/urls.ts';
import type { Adviser } from '../adviser.ts';
import { takeAddresses } from '../language/addresses.ts';
import { clausesOf } from '../language/clauses.ts';
import { inquiryOf } from '../language/inquiry.ts';
import { chooseSearch, RATIONALES, searchesFor } from './strategy.ts';
import { partsOf, type Task, tasksOf } from './sub-tasks.ts';
import { entitiesOf, understand } from './understand.ts';

export interface Plan extends GoalPlan {
  subTasks: Task[];
}

export interface PlanRequest {
  goal: string;
  /** The goal was given on a web page. */
  onPage?: boolean;
  replanCount?: number;
  completedSubTaskIds?: string[];
  /** Sets the ids apart from those of another goal in the same run. */
  prefix?: string;
  preflight?(query: string): Promise<SearchResult[]>;
}

/** Plans a goal. Its sub-tasks are its own clauses, since a small model that plans without the page invents steps. */
export async function plan(adviser: Adviser, request: PlanRequest): Promise<Plan> {
  const { goal, onPage, replanCount = 0, completedSubTaskIds = [], prefix = '', preflight } = request;
  const { sites, rest } = takeAddresses(goal.replace(/[^\S\n]+/g, ' ').trim());
  if (sites.length > 1 && clausesOf(rest)[0]?.kind !== 'answer')
    fail('invalid_argument', 'The goal names several sites to act on.', 'Give one goal for each site.');
  const hasStart = sites.length > 0 || Boolean(onPage);
  // On a page, a slip of spelling is matched as it is. Only a search needs it mended.
  const { text, places } =
    hasStart && !replanCount ? { text: rest, places: undefined } : await understand(adviser, rest);
  const entities = entitiesOf(text, sites, places);
  const parts = await partsOf(adviser, clausesOf(text));
  const inquiry = inquiryOf(parts[0]?.text ?? text);

  // What a site did not give at the first try is searched for, unless the goal is about that very page.
  const needsSearch =
    !hasStart || (replanCount > 0 && parts[0]?.kind === 'answer' && !inquiry.here && sites.length < 2);
  const hints =
    needsSearch && preflight
      ? (await preflight(text)).map(({ title }) => `A first search found: ${clip(title, 100)}`)
      : [];
  const turn = replanCount - Number(hasStart);
  const chosen = needsSearch
    ? await chooseSearch(adviser, text, searchesFor(inquiry, entities), turn, hints)
    : undefined;
  const search = chosen && {
    queryFor: (subject?: string) =>
      searchesFor(inquiry, entities, subject).find(({ strategy }) => strategy === chosen.strategy)?.query ??
      subject ??
      text,
    site: sites[0] && hostOf(parseWebUrl(sites[0])),
    round: replanCount + 1,
  };

  const tasks = tasksOf(parts, { sites, search }).map((task) => ({ ...task, id: prefix + task.id }));
  const isDone = (task?: Task): boolean => completedSubTaskIds.includes(task?.id ?? '');
  // A search is of use only to the sub-task after it.
  const subTasks = tasks.filter((task, at) => !isDone(task) && !(task.kind === 'search' && isDone(tasks[at + 1])));
  const strategy = chosen?.strategy ?? 'direct';
  return {
    sanitizedGoal: tidy(sites.length ? goal : text),
    entities,
    strategy,
    strategyRationale: RATIONALES[strategy],
    subTasks,
  };
}

/** A plan without what only the loop needs. */
export const published = (whole: Plan): GoalPlan => ({
  ...whole,
  subTasks: whole.subTasks.map(({ text: _text, subject: _subject, site: _site, ...task }) => task),
});
