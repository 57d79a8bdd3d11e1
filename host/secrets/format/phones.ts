import { tokensOf } from '../../../shared/forms/evidence.ts';
import { labelOf } from '../../../shared/forms/labels.ts';
import { COUNTRY } from '../../../shared/forms/vocabulary/address.ts';
import { AREA_CODE, CALLING_CODE as CALLING_CODE_WORDS } from '../../../shared/forms/vocabulary/person.ts';
import { plain } from '../../../shared/forms/words.ts';
import { likeExample, spread } from './fit.ts';
import { digitsOf, type Job } from './job.ts';

/** No calling code begins another, so its first digits give its length. */
const CALLING_CODE = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3})/;
/** Countries whose numbers take no 0 before them at home. */
const NO_TRUNK_ZERO = /^(?:1|7|30|34|36|39|45|47|48|52|55|56|57|65|86|35[12467]|37[12]|420|85[23])$/;
const NO_HYPHENS = /ハイフン(?:なし|無し|不要)|digits only|numbers only|only digits|no spaces|숫자만|없이/i;

interface Phone {
  code?: string;
  /** What follows the calling code, with its spacing. */
  rest: string;
  /** As it is dialled at home. */
  national: string;
}

function phoneOf({ parts }: Job): Phone {
  const text = [parts.areaCode, parts.phone].filter(Boolean).join(' ').normalize('NFKC').trim();
  const abroad = /^\(?(?:\+|00) ?/.exec(text)?.[0];
  const code = abroad && CALLING_CODE.exec(digitsOf(text.slice(abroad.length)))?.[0];
  if (!abroad || !code) {
    const given = digitsOf(parts.callingCode ?? '') || undefined;
    return { code: given, rest: given && given !== '39' ? text.replace(/^0/, '') : text, national: text };
  }
  const rest = text.slice(abroad.length + code.length).replace(/^\)?[\s.-]*(?:\(0\)\s*)?/, '');
  return { code, rest, national: NO_TRUNK_ZERO.test(code) ? rest : `0${rest}` };
}

export const callingCodeOf = (job: Job): string | undefined => phoneOf(job).code;

export function callingCodeForms(job: Job): string[] {
  const code = callingCodeOf(job);
  return code ? [`+${code}`, code] : [];
}

export const wantsBareDigits = ({
  slot: {
    fields: [field],
  },
}: Job): boolean => NO_HYPHENS.test([field.name, field.label, field.hint, field.placeholder, field.group].join(' '));

export function phoneForms(job: Job): string[] {
  const [field] = job.slot.fields;
  const { code, rest, national } = phoneOf(job);
  const written = (text: string): string[] => {
    const digits = digitsOf(text);
    return [
      ...(wantsBareDigits(job) ? [digits] : []),
      text,
      digits,
      text.replace(/[\s.()]+/g, '-').replace(/^-/, ''),
      digits.replace(/^(\d{3})(\d{3,4})(\d{4})$/, '$1-$2-$3'),
    ];
  };
  const showsCode =
    code &&
    [field.label, field.name, field.group, field.hint].some(
      (text) => /\+(\d+)(?![\s(-]*[\dx_])/.exec(text ?? '')?.[1] === code,
    );
  if (job.formHas('callingCode') || showsCode) return [...written(rest), ...written(national)];
  const given = job.parts.callingCode || job.parts.areaCode ? (code ? `+${code} ${rest}` : national) : job.value;
  const whole = code ? [given, `+${code}${digitsOf(rest)}`] : [];
  const example = /^\D*\+/.test(field.placeholder ?? '') ? [] : likeExample(field, digitsOf(national));
  const label = plain(labelOf(field));
  const startsAtArea = AREA_CODE.foundIn(label) && !CALLING_CODE_WORDS.foundIn(label) && !COUNTRY.foundIn(label);
  const isNational = tokensOf(field).includes('tel-national') || startsAtArea || wantsBareDigits(job);
  const home = [...written(national), ...written(rest)];
  return isNational
    ? [...home, ...whole]
    : [
        ...(national.startsWith('0') ? example : []),
        ...whole,
        ...home.slice(0, 1),
        ...example,
        ...home,
        ...(code ? [code + digitsOf(rest)] : []),
      ];
}

export function phoneBoxes(job: Job): string[] {
  const { rest, national } = phoneOf(job);
  const text = job.formHas('callingCode') ? rest : national;
  const groups = text.split(/[\s().-]+/).filter(Boolean);
  const { length } = digitsOf(text);
  if (job.slot.fields.length === 2 && groups.length > 2) return spread(job, `${groups[0]} ${groups.slice(1).join('')}`);
  // Tokyo, Osaka and Seoul have short area codes.
  const area = /^0[236]/.test(text) && length <= 10 ? 2 : 3;
  return spread(job, text, job.slot.fields.length === 3 ? [area, length - area - 4, 4] : undefined);
}
