export type DatePart = 'day' | 'month' | 'year';

/** How a page wants a date written: text, and the parts between it with their widths. */
export type Mask = (string | { part: DatePart; width: number })[];

/** These follow their box: a date in Chinese, Japanese or Korean. */
export const UNIT = /^[年月日년월일]\P{L}*$/u;

const LETTERS = '[dtjgmayrvåékphnдмг]';
const RUN = `(?:${LETTERS}{4}|${LETTERS}{2})`;
const LETTERED = new RegExp(`(?<!\\p{L})${RUN}(?:(?: ?[-/.] ?| )?${RUN}){1,2}(?!\\p{L})`, 'gu');

function lettered(found: string): Mask | undefined {
  const tokens: string[] = found.match(/(\p{L})\1*|\P{L}+/gu) ?? [];
  const runs = tokens.filter((token) => /\p{L}/u.test(token));
  if (runs.length < 2 || runs.length > 3 || runs.some((run) => run.length !== 2 && run.length !== 4)) return undefined;
  // Turkish writes the month as AA, which is the year in French and Spanish.
  const month = runs.find((run) => /^(?:mm|мм|kk|hh)$/.test(run)) ?? runs.find((run) => run === 'aa');
  const rest = runs.filter((run) => run !== month);
  const year = rest.find((run) => run.length === 4) ?? rest.find((run) => run === 'yy') ?? rest.at(-1);
  if (!month || !year || /^(?:dd|tt|дд)$/.test(year)) return undefined;
  return tokens.map((token) =>
    runs.includes(token)
      ? { part: token === month ? 'month' : token === year ? 'year' : 'day', width: token.length }
      : token,
  );
}

/** An example date shows the order only if its year comes first, or its day is past the twelfth. */
function exemplified(text: string): Mask | undefined {
  const [day, month, year] = [
    { part: 'day', width: 2 },
    { part: 'month', width: 2 },
    { part: 'year', width: 4 },
  ] as const;
  const [, gap] = /(?<!\d)(?:19|20)\d\d([-/.]?)[01]\d\1[0-3]\d(?!\d)/.exec(text) ?? [];
  if (gap !== undefined) return [year, gap, month, gap, day];
  if (/\d{4}年\d+月\d+日/.test(text)) return [year, '年', { ...month, width: 1 }, '月', { ...day, width: 1 }, '日'];
  const [, first, mark = '', second] = /(?<!\d)(\d\d)([-/.])(\d\d)\2\d{4}(?!\d)/.exec(text) ?? [];
  if (Number(first) > 12 || mark === '.') return [day, mark, month, mark, year];
  if (Number(second) > 12) return [month, mark, day, mark, year];
  const [, slash, digits] = /^(?:0\d|1[0-2])( ?\/ ?)(\d\d|\d{4})$/.exec(text) ?? [];
  return slash && digits ? [month, slash, { ...year, width: digits.length }] : undefined;
}

/** The format that a placeholder or label shows, such as `TT.MM.JJJJ`, `MM / AA` or `1990/01/31`. */
export function maskIn(text: string | undefined): Mask | undefined {
  const lower = (text ?? '').normalize('NFKC').toLowerCase();
  return [...lower.matchAll(LETTERED)].map(([found]) => lettered(found)).find(Boolean) ?? exemplified(lower);
}

export const hasDay = (mask: Mask): boolean => mask.some((token) => typeof token !== 'string' && token.part === 'day');
