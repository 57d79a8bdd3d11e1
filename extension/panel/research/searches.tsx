import type { VNode } from 'preact';
import { plain } from '../../../shared/panel.ts';
import type { ResearchEvent, Shard, ShardOutcome, SourceName } from '../../../shared/research.ts';
import { counted } from '../../../shared/text.ts';
import { Mark } from '../mark.tsx';

const SOURCE_TITLES: Record<SourceName, string> = {
  web: 'Web',
  searxng: 'SearXNG',
  crawl4ai: 'Crawl4AI',
  github: 'GitHub',
  reddit: 'Reddit',
  youtube: 'YouTube',
  arxiv: 'arXiv',
  hackernews: 'Hacker News',
  wikipedia: 'Wikipedia',
  stackexchange: 'Stack Exchange',
};

/** A shard, with no status until it has ended. */
export interface Search extends Shard {
  status?: ShardOutcome['status'];
  read: number;
}

export function searchesOf(events: ResearchEvent[]): Search[] {
  const searches = new Map<number, Search>();
  for (const event of events) {
    if (event.type === 'plan') for (const shard of event.shards) searches.set(shard.id, { ...shard, read: 0 });
    if (event.type === 'shard')
      searches.set(event.shard.id, { ...event.shard, status: event.status, read: event.pages });
  }
  return [...searches.values()];
}

function Row({ search: { source, query, round, status, read }, live }: { search: Search; live: boolean }): VNode {
  const mark = status ? (status === 'failed' ? 'failed' : 'done') : live ? 'working' : 'cancelled';
  const pages = counted(read, 'page');
  const outcome =
    status && { ok: pages, partial: `${pages}, others missed`, empty: 'nothing found', failed: 'failed' }[status];
  return (
    <li class={`task ${mark}`}>
      <Mark of={mark} />
      <p dir="auto">{plain(query)}</p>
      <div class="hint">
        {[SOURCE_TITLES[source], round > 1 && `round ${round}`, outcome].filter(Boolean).join(' · ')}
      </div>
    </li>
  );
}

export const Searches = ({ searches, live }: { searches: Search[]; live: boolean }): VNode => (
  <ol class="plan searches" aria-label="Searches">
    {searches.map((search) => (
      <Row key={search.id} search={search} live={live} />
    ))}
  </ol>
);
