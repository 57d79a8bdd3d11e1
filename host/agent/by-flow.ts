import type { Failure } from '../../shared/failure.ts';
import type { FlowReading } from '../../shared/flows.ts';
import type { HistoryStep, RunEvent } from '../../shared/runs.ts';
import { clip } from '../../shared/text.ts';
import type { RunContext } from '../runs/context.ts';
import { matchFlow } from '../runs/flows/match.ts';
import { runFlow } from '../runs/flows/run.ts';
import { Notebook } from './read/finding.ts';

const SECTION_CHARS = 1_500;

export interface Replay {
  skill: string;
  history: HistoryStep[];
  notebook: Notebook;
  modelCalls: number;
  tab?: number;
  error?: Failure;
}

function note(notebook: Notebook, { data, url, title }: FlowReading): void {
  const source = { url, title };
  const textOf = (value: unknown): string | undefined =>
    value === null ? undefined : clip(String(value), SECTION_CHARS);
  if (Array.isArray(data)) {
    const items = data.map(({ title: name, url: link, ...rest }) => ({
      title: String(name ?? Object.values(rest).join(', ')),
      url: link,
      fields: {},
      source,
    }));
    notebook.listings.push({ items, tried: [] });
  } else {
    const values = typeof data === 'string' ? { [title]: data } : (data as object);
    for (const [label, value] of Object.entries(values)) notebook.note({ label, text: textOf(value), source });
  }
}

/** Runs the saved flow that does just what the goal asks. Nothing if there is none. */
export async function byFlow(
  context: RunContext,
  goal: string,
  { tab, url }: { tab?: number; url?: string },
  emit: (event: RunEvent) => Promise<void>,
): Promise<Replay | undefined> {
  const match = await matchFlow(context.settings, goal, url);
  if (!match) return undefined;
  await emit({ type: 'note', text: `Running the skill ${JSON.stringify(match.name)}.` });
  const history: HistoryStep[] = [];
  const played = await runFlow(context, match.name, match.values, {
    tab,
    onStep({ step, what, outcome, url: at }) {
      const done = { step, subTask: match.name, tool: 'run_skill', action: what, outcome, url: at };
      history.push(done);
      return emit({ type: 'step', step: done });
    },
  });
  const notebook = new Notebook();
  for (const reading of played.data) note(notebook, reading);
  return { skill: match.name, history, notebook, modelCalls: played.modelCalls, tab: played.tab, error: played.error };
}
