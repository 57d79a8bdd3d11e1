import { fail } from '../../../shared/failure.ts';
import { isSecretVariable, SECRET_PREFIX, type Variables } from '../../store/secret-variables.ts';
import type { Settings } from '../../store/setting-table.ts';
import { originsIn } from './origins.ts';
import { keyOf, type SecretRecord } from './record.ts';

/** Near spellings count too: a `_PAGES` that went unread would leave a secret bound more loosely than was meant. */
const PARTS = /^(.+?)(?:_(PAGE|ORIGIN)(?:_ORIGIN)?S?)?$/;

const variablesOf = (settings: Settings): Variables => settings.variables?.() ?? process.env;

/** An empty variable counts as unset, which is how CI passes a secret that it withholds. */
const given = (settings: Settings): [string, string][] =>
  Object.entries(variablesOf(settings)).flatMap(([name, value]) => (value ? [[name, value] as [string, string]] : []));

export function variableValue(name: string, settings: Settings): string | undefined {
  const all = given(settings);
  return (all.find(([each]) => each === name) ?? all.find(([each]) => keyOf(each) === keyOf(name)))?.[1];
}

function secretVariables(settings: Settings): { key: string; part?: string; text: string }[] {
  return given(settings).flatMap(([name, text]) => {
    const [, key, part] = (isSecretVariable(name) && PARTS.exec(keyOf(name).slice(SECRET_PREFIX.length))) || [];
    return key ? { key, part, text } : [];
  });
}

export const variableNames = (settings: Settings): string[] => [
  ...new Set(secretVariables(settings).map(({ key }) => key.toLowerCase())),
];

/** The secret that `TABSIGHT_SECRET_<NAME>` and its `_ORIGIN` and `_PAGE` describe, if any of them is set. */
export function variableRecord(name: string, settings: Settings): SecretRecord | undefined {
  const own = secretVariables(settings).filter(({ key }) => key === keyOf(name));
  if (!own.length) return undefined;
  const variable = SECRET_PREFIX + keyOf(name);
  const listed = (part: string): string[] =>
    originsIn(
      `${variable}_${part}`,
      own.filter((each) => each.part === part).flatMap(({ text }) => text.match(/[^\s,;]+/g) ?? []),
    );
  const [origins, pages] = [listed('ORIGIN'), listed('PAGE')];
  if (!origins.length) {
    fail('bad_settings', `${variable} is bound to no origin.`, `Set ${variable}_ORIGIN, such as https://shop.example.`);
  }
  const pageOrigins = pages.length ? pages : undefined;
  return { name: keyOf(name).toLowerCase(), origins, pageOrigins, source: 'env', variable };
}
