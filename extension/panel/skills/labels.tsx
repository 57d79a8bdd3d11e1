import type { VNode } from 'preact';
import type { SkillSummary } from '../../../shared/flows.ts';
import { plain } from '../../../shared/panel.ts';

export const KINDS: Record<string, string> = { flow: 'Flow', map: 'Page map', fields: 'Fields', list: 'List' };

const HEALTH: Record<SkillSummary['health'], string> = {
  new: 'New',
  working: 'Working',
  failing: 'Failing',
  stale: 'Stale',
};

export const Health = ({ health }: Pick<SkillSummary, 'health'>): VNode => (
  <span class={`badge health ${health}`}>{HEALTH[health]}</span>
);

/** Only a flow has a name of the user's. The others are told apart by the pages that they serve. */
export const titleOf = ({ kind, name, domain, path }: SkillSummary): string =>
  plain(kind === 'flow' ? name : domain + path);
