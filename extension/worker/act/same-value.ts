import { tidy } from '../../../shared/text.ts';

const withoutLayout = (text: string): string => text.toLowerCase().replace(/[\s()]|(?<=\w)[-/](?=\w)/g, '');

/** `$1,299.00` and `1.299,00 €` are how a page may write 1299. */
const plainAmount = (text: string): string =>
  text
    .replace(/[\p{Sc}%\s]/gu, '')
    .replace(/(?<=\d)[.,'](?=\d{3}(?:\D|$))/g, '')
    .replace(',', '.');

/**
 * Whether a field holds what was put in. A mask may add spaces, dashes, brackets and a currency's form, or change
 * the case; a lost decimal point or sign makes it another value.
 */
export function sameValue(wanted: string, held: string): boolean {
  if (tidy(wanted) === tidy(held)) return true;
  if (!wanted.trim() || !held.trim()) return false;
  if (withoutLayout(wanted) === withoutLayout(held)) return true;
  // A date or a phone number may gain dots, or a country code; one dot alone is a decimal point.
  const undotted = held.replace(/^\+\d{1,3}[ (]/, '').replace(/\.(?=\d+\.)|(?<=\.\d+)\./g, '');
  if (/^\d{6,}$/.test(withoutLayout(wanted)) && withoutLayout(undotted) === withoutLayout(wanted)) return true;
  return (
    /^-?\d+(?:\.\d+)?$/.test(wanted.trim()) &&
    !/^0\d/.test(wanted.trim()) &&
    Number(wanted) === Number(plainAmount(held))
  );
}
