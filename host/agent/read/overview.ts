import { distinctBy } from '../../../shared/collections.ts';
import { clip } from '../../../shared/text.ts';
import type { Run } from '../run.ts';
import type { View } from '../view.ts';
import type { Finding } from './finding.ts';
import { sourceOf } from './finding.ts';
import { passagesOf } from './passages.ts';

const MOST = { values: 20, lines: 5 };

/** What a page is about: a sentence of each of its sections, and its labelled values. */
export async function readOverview(run: Run, view: View): Promise<Finding[]> {
  const source = sourceOf(view);
  const map = await run.step('browser_analyze_page', `map "${clip(view.title, 70)}"`, () =>
    run.call('browser_analyze_page', {}),
  );
  const args = { template: 'generic' as const };
  const values = await run.step('browser_extract_structured', 'extract its labelled values', () =>
    run.call('browser_extract_structured', args),
  );
  await run.record({ kind: 'read', tool: 'browser_extract_structured', args });
  const regions = map instanceof Error ? [] : [{ ...map.main, name: view.title }, ...map.sections];
  const labelled =
    values instanceof Error ? [] : Object.entries(values.data as Record<string, string | null>).slice(0, MOST.values);
  const all = [...regions.map(({ name, summary }) => [name, summary] as const), ...labelled];
  const said = distinctBy(all, ([, text]) => text).filter(([, text]) => text);
  const lines = passagesOf(view.text)
    .filter(({ teaser, value }) => !teaser && !value)
    .slice(0, MOST.lines);
  return said.length
    ? said.map(([label, text]) => ({ label, text: text as string, source }))
    : lines.map(({ text }) => ({ label: view.title, text, source }));
}
