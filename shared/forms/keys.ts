import { familyOf, isKind, type Kind, type Qualities } from './kinds.ts';
import { coreOf, meaningOf, scopeOf, scriptOf, varietyOf } from './meaning.ts';
import { AUTOCOMPLETE } from './vocabulary/autocomplete.ts';
import { KEYS } from './vocabulary/keys.ts';
import { HOME, KANA, RECIPIENT, REPEAT, WORK } from './vocabulary/qualities.ts';
import { plain, squashed } from './words.ts';

/** What a candidate's key and type say that it is. */
export interface Offer extends Qualities {
  kind?: Kind;
  /** The key is a usual name of its kind, and not merely like one. */
  usual: boolean;
  /** It is the second copy of a value, as `confirmPassword` is. */
  repeats?: boolean;
}

const USUAL = new Map<string, Kind>([
  ...[...AUTOCOMPLETE].map(([token, kind]) => [squashed(token), kind] as const),
  // `birthDay` and `birthday` differ only in a space, which `kindOfKey` looks for first.
  ...Object.entries(KEYS).flatMap(([kind, keys]) =>
    [...(kind === 'birthDay' ? [] : [kind.toLowerCase()]), ...keys.split(' ')]
      .filter(Boolean)
      .map((key) => [key, kind as Kind] as const),
  ),
]);

/** Objects that hold values, and add nothing to their keys. */
const HOLDERS =
  /^(?:user|account|credentials?|login|auth|person|identity|payment|address|addr|card|credit|debit)(?: |$)/;

function usualKind(words: string): Kind | undefined {
  if (words === 'birth day') return 'birthDay';
  const kind =
    USUAL.get(words.replace(/^(?:cc|credit ?card|debit ?card|payment)\b/, 'card').replaceAll(' ', '')) ??
    USUAL.get(words.replaceAll(' ', ''));
  return kind ?? (HOLDERS.test(words) ? usualKind(words.replace(HOLDERS, '')) : undefined);
}

function kindOfKey(words: string): Pick<Offer, 'kind' | 'usual'> {
  const digits = words.match(/ \d$/)?.[0] ?? '';
  const core = [KANA, WORK, HOME].reduce((rest, phrases) => phrases.removedFrom(rest), coreOf(words));
  const usual = usualKind(words) ?? usualKind(core + digits);
  if (usual) return { kind: usual, usual: true };
  const meaning = meaningOf(words);
  if (meaning === 'code') return { kind: 'oneTimeCode', usual: false };
  if (!isKind(meaning)) return { usual: false };
  // `shop_password` is a password, but `event_city` is not where the user lives.
  const family = familyOf(meaning);
  const takesPrefix = family === 'account' || family === 'email' || family === 'phone' || family === 'card';
  const isPhrase =
    core.split(' ').length < 2 || core.split(' ').every((_, at, all) => !usualKind(all.slice(at + 1).join(' ')));
  return { kind: takesPrefix || isPhrase ? meaning : undefined, usual: false };
}

export function offerOf(fieldKey: string, type: string | undefined): Offer {
  // A dot parts an object from its key, so `user.name` is a person's name and `user_name` a username.
  const words = plain(fieldKey.replace(/^(?:user|account)\.name\b/i, 'name'));
  const { kind: named, usual } = kindOfKey(words);
  const hinted = usualKind(plain(type));
  const kind =
    named ?? (meaningOf(words) === 'other' && hinted !== 'password' && hinted !== 'email' ? undefined : hinted);
  const family = familyOf(kind);
  const scope = kind === 'email' && RECIPIENT.foundIn(words) ? 'other' : scopeOf(words);
  return {
    kind,
    usual,
    scope: family === 'card' || (family === 'account' && scope !== 'other') ? undefined : scope,
    script: scriptOf(words),
    variety: family === 'phone' || family === 'email' ? varietyOf(words) : undefined,
    repeats: kind !== 'oneTimeCode' && kind !== 'cardCode' && REPEAT.foundIn(words),
  };
}
