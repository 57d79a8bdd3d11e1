import type { AuditReport } from '../../shared/audits.ts';
import { clip, counted, tidy } from '../../shared/text.ts';
import type { Settings } from '../store/setting-table.ts';
import { audit } from './audit.ts';
import { resolveRunId } from './ids.ts';
import { readTestRun } from './test-runs.ts';

const EVIDENCE_CHARS = 300;

export async function verifyRun(settings: Settings, given: string): Promise<AuditReport> {
  const run = await readTestRun(settings, await resolveRunId(settings, given));
  const count = (type: string): number => run.entries.filter((entry) => entry.type === type).length;
  return { id: run.id, status: run.status, ...audit(run), actions: count('action'), asserts: count('assert') };
}

/** A line of our own words, then one for each problem. */
export function describeAudit({ id, ok, problems, actions, asserts }: AuditReport): [string, ...string[]] {
  const counts = `${counted(actions, 'action')}, ${counted(asserts, 'assert')}`;
  const lines = problems.map(({ code, message, evidence }) =>
    [`${code}: ${message}`, evidence && `(${clip(tidy(String(evidence)), EVIDENCE_CHARS)})`].filter(Boolean).join(' '),
  );
  return [`${ok ? 'verified' : 'not verified'} | run ${id} | ${counts}`, ...lines];
}
