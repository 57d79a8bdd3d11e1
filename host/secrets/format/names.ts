import type { Kind } from '../../../shared/forms/kinds.ts';
import { languageOf, putsFamilyFirst } from '../../../shared/forms/languages.ts';
import { type Job, misfit } from './job.ts';

const PARTICLE =
  /^(?:van|von|vom|zu|der|den|de|del|della|di|da|das|do|dos|du|la|le|las|los|ten|ter|bin|binti|al|el|st\.?)$/i;
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー\s]+$/u;
const LONG_FAMILY_NAME =
  /^(?:欧阳|歐陽|司马|司馬|上官|诸葛|諸葛|东方|東方|皇甫|司徒|令狐|夏侯|慕容|남궁|황보|제갈|선우|독고|사공)/;

interface Name {
  given: string;
  family: string;
}

/** Words, with each particle joined to the word after it. */
function unitsOf(name: string): string[] {
  const units: string[] = [];
  let joins = false;
  for (const [at, word] of name.trim().split(/\s+/).entries()) {
    units.push(joins ? `${units.pop()} ${word}` : word);
    joins = PARTICLE.test(word) && (at > 0 || word === word.toLowerCase());
  }
  return units;
}

function split(job: Job, whole: string, language: string): Name {
  const [before = '', after] = whole.split(/\s*,\s*/);
  if (after && !/^(?:jr|sr|i+)\.?$/i.test(after)) return { family: before.trim(), given: after.trim() };
  const words = before.trim().split(/\s+/);
  const [first = ''] = words;
  if (words.length === 1) {
    // Nothing in a Japanese name shows where it parts.
    const isShort = /^\p{sc=Hangul}{2,4}$/u.test(first) || (language !== 'ja' && /^\p{sc=Han}{2,4}$/u.test(first));
    if (!isShort) misfit(job, 'it cannot be split into a given and a family name');
    const family = LONG_FAMILY_NAME.exec(first)?.[0] ?? first.slice(0, 1);
    return { family, given: first.slice(family.length) };
  }
  if (EAST_ASIAN.test(before) || language === 'vi' || language === 'hu')
    return { family: first, given: words.slice(1).join(' ') };
  const units = unitsOf(before);
  const count = units.length > 2 && (language === 'es' || job.formHas('secondFamilyName')) ? 2 : 1;
  return {
    given: units.slice(0, -count).join(' '),
    family: [units.slice(-count).join(' '), after].filter(Boolean).join(' '),
  };
}

function join({ given, family }: Name, middle: string | undefined, language: string): string {
  const isEastAsian = EAST_ASIAN.test(given + family);
  const words = isEastAsian || putsFamilyFirst(language) ? [family, middle, given] : [given, middle, family];
  const isJapanese = language === 'ja' || /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(given + family);
  return words.filter(Boolean).join(isEastAsian && !isJapanese ? '' : ' ');
}

/** A reading in the syllabary that the field asks for. */
function inKana(
  {
    slot: {
      script,
      fields: [field],
    },
  }: Job,
  text: string,
): string {
  if (script !== 'kana') return text;
  const words = [field.name, field.label, field.group, field.hint].join(' ');
  const shift = (from: RegExp, by: number): string =>
    text.replace(from, (letter) => String.fromCharCode(letter.charCodeAt(0) + by));
  if (/カタカナ|フリガナ|カナ|セイ|メイ/.test(words)) return shift(/[ぁ-ゖ]/g, 0x60);
  return /ひらがな|ふりがな|かな|せい|めい/.test(words) ? shift(/[ァ-ヶ]/g, -0x60) : text;
}

function nameFor(job: Job, kind: Kind): string {
  const { parts } = job;
  // A card is embossed with the given name first, in any country.
  const language = kind.startsWith('card') ? 'en' : languageOf(job.slot.fields[0]);
  const whole = parts.name ?? parts.cardName;
  const wantsWhole = kind === 'name' || kind === 'cardName';
  if (whole !== undefined && (wantsWhole || !whole)) return whole;
  if (parts.secondFamilyName && kind === 'secondFamilyName') return parts.secondFamilyName;
  const name = whole
    ? split(job, whole, language)
    : {
        given: parts.givenName ?? parts.cardGivenName ?? '',
        family: [parts.familyName ?? parts.cardFamilyName, parts.secondFamilyName].filter(Boolean).join(' '),
      };
  if (wantsWhole) return join(name, parts.middleName, language);
  if (kind === 'givenName' || kind === 'cardGivenName') return name.given;
  if (!job.formHas('secondFamilyName') || kind === 'cardFamilyName') return name.family;
  const [first = '', ...rest] = unitsOf(name.family);
  return kind === 'familyName' ? first : rest.join(' ');
}

export function nameForms(job: Job): string[] {
  const name = inKana(job, nameFor(job, job.kind as Kind));
  return EAST_ASIAN.test(name) ? [name, name.replace(/\s/g, '\u3000'), name.replace(/\s/g, '')] : [name];
}

export function middleNameForms({ value, slot }: Job): string[] {
  const initial = [...value][0] ?? '';
  return /initial|^m\.? ?i\b/i.test(slot.fields[0].name) ? [initial] : [value, initial];
}
