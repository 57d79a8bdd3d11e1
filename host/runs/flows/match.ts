import { isWebUrl } from '../../../shared/urls.ts';
import { hasWords } from '../../../shared/words.ts';
import { domainOf } from '../../skills/format.ts';
import { healthOf } from '../../skills/health.ts';
import type { Settings } from '../../store/setting-table.ts';
import { keyOf } from './bind.ts';
import { requestOf } from './goal-words.ts';
import { hasLeftovers } from './leftovers.ts';
import { matchGoal } from './match-goal.ts';
import { type Kept, listFlows } from './store.ts';

export interface FlowMatch {
  name: string;
  values: Record<string, string>;
}

const POINTING = ['this', 'these', 'here', 'current'];
const RUN = /^(?:run|replay) (?:the |my )?(?:(?:flow|skill) )?(.+?)(?: flow| skill)?$/;

const pageOf = (url: string): string =>
  url
    .replace(/#(?![!/]).*/, '')
    .replace(/\/(?=$|\?)/, '')
    .replace('//www.', '//');

/** Whether a flow may serve a goal that was given while `current` showed. */
function suitsPage({ data: { start, steps }, domain }: Kept, goal: string, current: string | undefined): boolean {
  const words = requestOf(goal).map(({ key }) => key);
  const points = words.some((word) => POINTING.includes(word));
  const isThere = current !== undefined && start !== undefined && pageOf(current) === pageOf(start);
  if (isThere || points) return isThere;
  if (!current || hasWords(goal, domain)) return true;
  // It found its own way to its site, but a goal that is given on another site may well mean that one.
  if (!start)
    return domainOf(current) === domain || steps[0]?.kind === 'search' || hasWords(goal, domain.split('.')[0] ?? '');
  const acts = steps.some(({ kind }) => kind !== 'read');
  const own = [new URL(start).origin, ...steps.flatMap(({ expect }) => expect?.url ?? [])];
  return acts && own.some((url) => pageOf(url) === pageOf(current.replace(/\?.*/, '')));
}

/** The flow that does just what a goal asks, and its values. It asks no model, and in doubt it finds none. */
export async function matchFlow(settings: Settings, goal: string, currentUrl?: string): Promise<FlowMatch | undefined> {
  const current = currentUrl && isWebUrl(currentUrl) ? currentUrl : undefined;
  const flows = await listFlows(settings);
  const isComplete = ({ data }: Kept, values: ReadonlyMap<string, string>): boolean =>
    data.parameters.every((each) => each.default !== undefined || values.has(each.name));

  const matches = flows
    .filter((flow) => healthOf(flow, settings) !== 'stale' && suitsPage(flow, goal, current))
    .flatMap((flow) => {
      const match = matchGoal(flow.data, goal);
      return match && isComplete(flow, match.values) && !hasLeftovers(flow.data, match.values)
        ? { flow, ...match }
        : [];
    })
    .sort((a, b) => b.words - a.words || b.flow.learnedAt.localeCompare(a.flow.learnedAt));
  const [best] = matches;
  // The same words may have been saved for two sites.
  if (best && !matches.some(({ flow, words }) => words === best.words && flow.domain !== best.flow.domain))
    return { name: best.flow.name, values: Object.fromEntries(best.values) };

  const request = requestOf(goal)
    .map(({ key }) => key)
    .join(' ');
  const isNamed = ({ name }: Kept, words?: string): boolean => keyOf(name) === keyOf(words ?? '');
  const named =
    flows.find((flow) => isNamed(flow, RUN.exec(request)?.[1])) ??
    flows.find(
      (flow) =>
        (isNamed(flow, request) || isNamed(flow, goal)) &&
        healthOf(flow, settings) !== 'stale' &&
        (!flow.data.start || suitsPage(flow, goal, current)),
    );
  return named && isComplete(named, new Map()) ? { name: named.name, values: {} } : undefined;
}
