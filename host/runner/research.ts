import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fail } from '../../shared/failure.ts';
import type { ResearchResult } from '../../shared/research.ts';
import type { HistoryEntry, RunnerParams, ShownResearch } from '../../shared/runner.ts';
import { link } from '../language/writing.ts';
import { asMarkdown, sourcesOf } from '../research/answer/write.ts';
import { researchFolder } from '../research/shelf.ts';
import { ID, newest } from '../runs/store.ts';
import { namesIn, parseJson, readText } from '../store/files.ts';
import type { Settings } from '../store/setting-table.ts';
import type { RunnerContext } from './context.ts';

/** A page's own "[1]" is escaped or in a block of code, and so stays text. */
const TEXT_OR_MARK = /\\.|(`{3,})[\s\S]*?\1|\[(\d+)\]/g;

function shown(result: ResearchResult): ShownResearch {
  const urls = sourcesOf(result.claims).map(({ url }) => url);
  const answer = result.answer.replace(TEXT_OR_MARK, (found, _fence, n) => (n ? link(found, urls[n - 1]) : found));
  return { ...result, answer, markdown: asMarkdown(result) };
}

export async function runResearch(request: RunnerParams<'research'>, context: RunnerContext): Promise<ShownResearch> {
  const { research } = await import('../research/research.ts');
  return shown(await research(request, context, (event) => context.report({ type: 'research', event })));
}

const gone = (): never => fail('not_found', 'That research is no longer kept.', 'Ask it again.');

const folderOf = (settings: Settings, id: string): string =>
  ID.test(id) ? join(researchFolder(settings), id) : gone();

async function stored(settings: Settings, id: string): Promise<ResearchResult> {
  const path = join(folderOf(settings, id), 'result.json');
  const result = parseJson((await readText(path)) ?? gone(), path) as ResearchResult;
  if (result.version !== 1) fail('version_mismatch', 'That research is from a later release.', 'Update Tabsight.');
  return result;
}

export const readResearch = async (settings: Settings, id: string): Promise<ShownResearch> =>
  shown(await stored(settings, id));

export const deleteResearch = (settings: Settings, id: string): Promise<void> =>
  rm(folderOf(settings, id), { recursive: true, force: true });

async function entryOf(settings: Settings, id: string): Promise<HistoryEntry> {
  const { prompt, claims } = await stored(settings, id);
  const startedAt = id.replace(/^(....)(..)(..)-(..)(..)(..).*/, '$1-$2-$3T$4:$5:$6.000Z');
  return { kind: 'research', id, goal: prompt, startedAt, status: claims.length ? 'succeeded' : 'failed' };
}

/** One that is under way, was stopped or cannot be read is passed over. */
export const listResearch = async (settings: Settings, limit: number): Promise<HistoryEntry[]> =>
  newest(await namesIn(researchFolder(settings)), limit, (id) => entryOf(settings, id).catch(() => undefined));
