import { fail } from '../../shared/failure.ts';
import { TOOLS } from '../../shared/tools/index.ts';
import type { ToolSpec } from '../../shared/tools/spec.ts';

/** The tools that `--tools a,b` or `--tools all` selects. The default is every set but `test`. */
export function selectTools(selection?: string): ToolSpec[] {
  const all: readonly ToolSpec[] = TOOLS;
  const wanted = selection?.toLowerCase().match(/[^\s,;]+/g);
  if (!wanted) return all.filter((tool) => tool.set !== 'test');
  const known = ['all', ...new Set(all.map((tool) => tool.set))];
  const unknown = wanted.find((set) => !known.includes(set));
  if (unknown) fail('invalid_argument', `There is no tool set "${unknown}".`, `Choose from ${known.join(', ')}.`);
  return all.filter((tool) => wanted.includes('all') || wanted.includes(tool.set));
}
