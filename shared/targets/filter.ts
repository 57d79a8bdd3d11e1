import { escapeRegExp, fold } from '../text.ts';
import type { Candidate, Filter } from './model.ts';
import { mayMean } from './roles.ts';

const FIT = { whole: 1, words: 0.8, part: 0.5, kindredRole: 0.9, inRow: 0.95, inSection: 0.6 };

/** Scores a text by how it holds `wanted`, so that "Order 12" comes before "Order 120". */
function matcher(wanted: string): (text: string) => number {
  const sought = fold(wanted) || wanted.trim();
  const escaped = escapeRegExp(sought);
  const asPart = new RegExp(escaped, 'iu');
  const asWords = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'iu');
  return (text) => {
    if (!asPart.test(text)) return 0;
    if (fold(text) === sought) return FIT.whole;
    return asWords.test(text) ? FIT.words : FIT.part;
  };
}

/** Scores a control from 0, when it fails any condition, to 1. The row is read last, since finding it costs most. */
export function filterScorer({ role, name, text, purpose, enabled }: Filter): (control: Candidate) => number {
  const [byName, byText] = [name, text].map((wanted) => (wanted ? matcher(wanted) : undefined));
  const roleWord = role?.trim().toLowerCase();
  return (control) => {
    if (roleWord && !mayMean(roleWord, control.role)) return 0;
    const score = (roleWord && roleWord !== control.role ? FIT.kindredRole : 1) * (byName?.(control.name) ?? 1);
    if (!score || (enabled !== undefined && enabled !== control.enabled)) return 0;
    if (purpose && !control.purposes.includes(purpose)) return 0;
    if (!byText) return score;
    return (
      score * Math.max(byText(control.name), FIT.inRow * byText(control.row), FIT.inSection * byText(control.section))
    );
  };
}
