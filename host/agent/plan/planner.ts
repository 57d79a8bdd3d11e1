import type { GoalPlan, SubTask } from '../../../shared/runs.ts';
import type { SearchResult } from '../../../shared/search/engine.ts';
import { clip } from '../../../shared/text.ts';
import type { Adviser } from '../adviser.ts';
import { takeAddresses } from '../language/addresses.ts';
import { type Clause, clausesOf } from '../language/clauses.ts';
import { inquiryOf } from '../language/inquiry.ts';
import { spanOf } from '../language/terms.ts';
import { mentions } from '../read/evidence.ts';
import { searchStems } from '../read/passages.ts';
import { chooseSearch, RATIONALES, searchesFor } from './strategy.ts';
import { entitiesOf, understand } from './understand.ts';

const SYSTEM = 'Say what a request to a browser assistant asks for.';
const KIND_CHOICES = {
  'an action on the page, such as a click or typing': 'act',
  'information, to be read and told': 'answer',
} as const;

const SHAPES: Record<SubTask['kind'], Omit<SubTask, 'id' | 'kind' | 'description'>> = {
  open: { stepBudget: 2, successCriteria: 'The page has loaded.', suggestedTools: ['browser_navigate'] },
  search: { stepBudget: 3, successCriteria: 'The search has results.', suggestedTools: ['browser_search'] },
  act: {
    stepBudget: 12,
    successCriteria:
      'Each name and value in it was served by an action that had an effect, and the page shows no error.',
    suggestedTools: ['browser_observe', 'browser_act', 'browser_fill'],
  },
  collect: {
    stepBudget: 16,
    successCriteria:
      'The list has as many items as were asked for, or scrolling, paging and other listings gave no more.',
    suggestedTools: ['browser_analyze_page', 'browser_extract_structured'],
  },
  answer: {
    stepBudget: 14,
    successCriteria: 'Each fact is quoted from a page, or is reported as missing.',
    suggestedTools: ['browser_observe', 'browser_extract_structured', 'browser_ocr_chunk'],
  },
};

/** A sub-task with what the loop needs of it. */
export interface Task extends SubTask {
  /** The goal's own words for it; an address for `open`, and a query for `search`. */
  text: string;
  /** Which of the things that are compared it reads about. */
  subject?: number;
}

export interface Plan extends GoalPlan {
  subTasks: Task[];
}

export interface PlanRequest {
  goal: string;
  /** The text of the page that is open, if one is. */
  page?: string;
  replanCount?: number;
  completedSubTaskIds?: string[];
  /** Sets the ids apart from those of another goal in the same run. */
  prefix?: string;
  preflight?(query: string): Promise<SearchResult[]>;
}

type Part = Required<Clause>;

/** The planner's third question, for each clause whose words leave it open. */
async function partsOf(adviser: Adviser, clauses: Clause[]): Promise<Part[]> {
  const parts: Part[] = [];
  for (const { text, kind: known } of clauses) {
    const choices = Object.keys(KIND_CHOICES) as (keyof typeof KIND_CHOICES)[];
    const said = known
      ? undefined
      : await adviser.pick({ system: SYSTEM, question: `Request: ${text}`, choices, label: (choice) => choice });
    const kind = known ?? (said ? KIND_CHOICES[said] : 'act');
    const last = parts.at(-1);
    // "Find the video and tell me its date" is one question.
    const leadsUp =
      last &&
      kind === 'answer' &&
      (last.kind === 'answer' ||
        /^\W*(?:please |(?:can|could) you )*(?:find|look|search|check|get|read)\b/i.test(last.text));
    if (leadsUp) parts[parts.length - 1] = { text: `${last.text.replace(/[.?]$/, '')}, ${text}`, kind };
    else parts.push({ text, kind });
  }
  return parts;
}

/** Plans a goal. Its sub-tasks are its own clauses, since a small model that plans without the page invents steps. */
export async function plan(adviser: Adviser, request: PlanRequest): Promise<Plan> {
  const { page, replanCount = 0, completedSubTaskIds = [], prefix = '' } = request;
  const { sites, rest } = takeAddresses(request.goal.replace(/[^\S\n]+/g, ' ').trim());
  const clauses = clausesOf(rest);
  const asked = inquiryOf(rest);
  const isSimple = clauses.every(({ kind }) => kind === 'act');
  const fitsPage =
    page !== undefined && (asked.here || mentions(searchStems(page), asked.topic) || !asked.topic.length);
  const hasStart = sites.length > 0 || page !== undefined;
  const { text, places } =
    isSimple && hasStart
      ? { text: rest, places: undefined }
      : hasStart && clauses.every(({ kind }) => kind) && (sites.length || fitsPage)
        ? { text: rest, places: undefined }
        : await understand(adviser, rest);
  const entities = entitiesOf(text, sites, places);
  const parts = await partsOf(adviser, clausesOf(text));
  const first = parts[0];
  const inquiry = inquiryOf(first?.text ?? text);
  // What a site did not give at the first try is searched for, unless the goal is about that very page.
  const searches = first && (!hasStart || (first.kind === 'answer' && (replanCount > 0 ? !inquiry.here : false)));
  const within = sites[0]
    ? ` site:${new URL(sites[0].includes('://') ? sites[0] : `http://${sites[0]}`).hostname}`
    : '';
  const facts =
    searches && request.preflight
      ? (await request.preflight(text)).map(({ title }) => `A first search found: ${clip(title, 100)}`)
      : [];
  const search = searches
    ? await chooseSearch(
        adviser,
        text,
        searchesFor(inquiry, entities),
        Math.max(0, replanCount - Number(hasStart)),
        facts,
      )
    : undefined;

  const tasks: Task[] = [];
  const add = (id: string, kind: Task['kind'], description: string, more: Partial<Task> = {}): void =>
    void tasks.push({ id: `${prefix}${id}`, kind, description, text: description, ...SHAPES[kind], ...more });
  const addSearch = (id: string, subject?: string): void => {
    const own = subject
      ? searchesFor(inquiry, entities, subject).find(({ strategy }) => strategy === search?.strategy)?.query
      : search?.query;
    if (search)
      add(`search${id}-${replanCount + 1}`, 'search', `Search for ${own ?? subject}${within}`, {
        text: `${own ?? subject}${within}`,
      });
  };
  const manySites = sites.length > 1 && first?.kind === 'answer';
  if (sites[0] && !search && !manySites) add('open', 'open', `Open ${sites[0]}`, { text: sites[0] });
  parts.forEach((part, at) => {
    const id = `${at + 1}`;
    const { subjects, count, compares } = inquiryOf(part.text);
    if (part.kind === 'answer' && manySites) {
      sites.forEach((site, index) => {
        add(`open.${index + 1}`, 'open', `Open ${site}`, { text: site });
        add(`part${id}.${index + 1}`, 'answer', `${part.text} (${site})`, { text: part.text, subject: -1 });
      });
    } else if (part.kind === 'answer' && subjects.length) {
      subjects.forEach((name, subject) => {
        if (!at) addSearch(`.${subject + 1}`, spanOf(part.text, name));
        add(`part${id}.${subject + 1}`, 'answer', `Read about ${spanOf(part.text, name)}`, {
          text: part.text,
          subject,
        });
      });
    } else {
      if (!at) addSearch('');
      const kind = part.kind === 'answer' && count ? 'collect' : part.kind;
      add(
        `part${id}`,
        kind,
        part.text,
        compares && count ? { stepBudget: SHAPES.collect.stepBudget + 4 * Math.min(count, 10) } : {},
      );
    }
  });
  const isDone = ({ id }: Task): boolean => completedSubTaskIds.includes(id);
  // A search is of use only to the sub-task after it.
  const subTasks = tasks.filter(
    (task, at) => !isDone(task) && !(task.kind === 'search' && isDone(tasks[at + 1] as Task)),
  );
  const strategy = search?.strategy ?? 'direct';
  const sanitizedGoal = sites.length ? request.goal.replace(/\s+/g, ' ').trim() : text;
  return { sanitizedGoal, entities, strategy, strategyRationale: RATIONALES[strategy], subTasks };
}

/** A plan without what only the loop needs. */
export const published = (whole: Plan): GoalPlan => ({
  ...whole,
  subTasks: whole.subTasks.map(({ text: _text, subject: _subject, ...task }) => task),
});
