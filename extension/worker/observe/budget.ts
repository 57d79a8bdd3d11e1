import { refsIn } from '../../../shared/notation.ts';
import type { Remainder } from '../../../shared/page-model.ts';
import { countWords } from '../../../shared/text.ts';
import { estimateTokens } from '../../../shared/tokens.ts';
import type { Entry, Path } from './survey.ts';

export interface Fitted {
  text: string;
  more?: Omit<Remainder, 'cursor'> & { from: Path };
}

/**
 * Chooses the lines that fit. What is on screen comes first, wherever it stands in the document, so that a long
 * sidebar cannot crowd out the page and a dialog at its very end is not missed. The rest is filled in reading order.
 */
export function fitToBudget(
  entries: Entry[],
  budget: number,
  costOf = (text: string): number => estimateTokens(text) + 1,
): Fitted {
  const chosen = new Set<Entry>();
  let left = budget;
  const takeWhileFitting = (candidates: Entry[]): boolean =>
    candidates.every((entry) => {
      if (chosen.has(entry)) return true;
      const tokens = entry.line && costOf(entry.line.text);
      if (!tokens || (tokens > left && chosen.size > 0)) return false;
      left -= tokens;
      return chosen.add(entry);
    });
  if (takeWhileFitting(entries.filter((entry) => entry.line?.onScreen))) takeWhileFitting(entries);

  const lines: string[] = [];
  let more: Fitted['more'];
  let skipped = false;
  for (const entry of entries) {
    if (entry.line && chosen.has(entry)) {
      lines.push(...(skipped ? ['…'] : []), entry.line.text);
      skipped = false;
      continue;
    }
    skipped = true;
    more ??= { controls: 0, words: 0, atLeast: false, from: entry.path };
    more.controls += entry.line ? refsIn(entry.line.text).length : entry.rest.controls;
    more.words += entry.line ? countWords(entry.line.text.replace(/@\d+(?: [a-z]+)?/g, '')) : entry.rest.words;
    more.atLeast ||= entry.rest?.atLeast ?? false;
  }
  return { text: lines.join('\n'), more };
}
