import { type Extraction, firstRows, pathFrom, ROOT_LIST } from '../../../shared/extraction.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { estimateTokens } from '../../../shared/tokens.ts';

const STEP = 0.8;

/** The data with no list longer than `most`. The lengths of those that were cut go into `cut`, by path. */
function shortened(data: unknown, most: number, cut: Map<string, number>, keys: string[] = []): unknown {
  if (Array.isArray(data)) {
    if (data.length > most) cut.set(pathFrom(keys) || ROOT_LIST, data.length);
    return data.slice(0, most);
  }
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [key, shortened(value, most, cut, [...keys, key])]),
  );
}

function withAtMost(extraction: Extraction, most: number): Extraction {
  const cut = new Map<string, number>();
  const data = shortened(extraction.data, most, cut);
  if (!cut.size) return extraction;
  const fields = { ...extraction.fields };
  const notes = [...cut].map(([path, length]) => {
    const evidence = fields[path];
    const again = evidence && 'rows' in evidence && evidence.pages > 1 ? 'Open the first page again, and give' : 'Give';
    const note = `The reply holds ${most} of the ${length} items read for ${JSON.stringify(path)}. ${again} saveTo for all.`;
    if (evidence && 'rows' in evidence) fields[path] = firstRows(evidence, most, 'The reply is full.');
    return note;
  });
  const complete = extraction.complete && false;
  return { ...extraction, data, fields, complete, notes: [...notes, ...(extraction.notes ?? [])] };
}

/** The extraction as JSON, with its lists cut to fit a budget of tokens. */
export function fitExtraction(extraction: Extraction, budget: number): string {
  const fits = (text: string): boolean => text.length <= 2 * LIMITS.contentChars && estimateTokens(text) <= budget;
  let text = JSON.stringify(extraction);
  // No item takes less than two tokens.
  for (let most = budget / 2; most >= 1 && !fits(text); most *= STEP)
    text = JSON.stringify(withAtMost(extraction, Math.floor(most)));
  return text;
}
