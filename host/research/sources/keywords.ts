import { wordSet } from '../../../shared/collections.ts';
import type { Found } from './source.ts';

const SMALL_WORDS = wordSet(
  `a about an and any are as at be been between by can could did do does for from had has have how i if in into is it
  its many me much my not of on or should so some than that the their there these they this to versus vs was we were
  what what's when where which who whom whose why will with would you your`,
);
const MOST_ON_RETRY = 3;

/** Such as `repo:owner/name`, which narrows a search and is no word of it. */
export const isQualifier = (word: string): boolean => /^[a-z]+:[^\s/:]/.test(word);

/** A question's words that a page must hold. Quoted phrases and names such as `C++` and `.NET` stay whole. */
export function requiredWords(query: string): string[] {
  const words = (query.match(/(?:[a-z]+:)?"[^"]+"|[^\s"]+/g) ?? [])
    .map((word) => (word.endsWith('"') ? word : word.replace(/^[^\p{L}\p{N}._]+|[^\p{L}\p{M}\p{N}+#_]+$/gu, '')))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  const telling = words.filter((word) => !SMALL_WORDS.has(word.toLowerCase().replace('’', "'")));
  return [...new Set(telling.length ? telling : words)];
}

/** Names and numbers say most about a subject, and then long words. */
const weightOf = (word: string): number => word.length + (/[\p{Lu}\p{N}"]/u.test(word) ? 100 : 0);

function fewer(keywords: string[]): string[] {
  const words = keywords.filter((word) => !isQualifier(word));
  const most = Math.max(2, Math.min(MOST_ON_RETRY, words.length - 2));
  const kept = words.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, most);
  return keywords.filter((word) => isQualifier(word) || kept.includes(word));
}

/** For a search that finds only what holds every word: when that is nothing, it is asked once more with fewer. */
export async function byKeywords(query: string, search: (keywords: string[]) => Promise<Found>): Promise<Found> {
  const all = requiredWords(query);
  if (!all.length) return { hits: [] };
  const found = await search(all);
  const some = fewer(all);
  return found.hits.length || some.length === all.length ? found : search(some);
}
