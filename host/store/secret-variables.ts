import { fail } from '../../shared/failure.ts';

export type Variables = Record<string, string | undefined>;

export const SECRET_PREFIX = 'TABSIGHT_SECRET_';

export const isSecretVariable = (name: string): boolean => name.toUpperCase().startsWith(SECRET_PREFIX);

/** Refuses the lines of an env file that Node would read as a shorter password, or as a name with a password in it. */
export function checkSecretLines(text: string, path: string): void {
  for (const [at, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim().replace(/^export\s+/, '');
    if (isSecretVariable(line) && !/^[\w.-]+\s*=\s*(?:(["'`])(?:(?!\1).)*\1|[^"'`#][^#]*?)?(?:\s+#.*)?$/.test(line)) {
      const next = "Write NAME='value' on one line, in quotes that the value does not hold.";
      fail('bad_settings', `Line ${at + 1} of ${path} cannot be read as a secret without losing some of it.`, next);
    }
  }
}

/** The environment for a child process, which has no business with secrets. */
export const withoutSecrets = (env: Variables): Variables =>
  Object.fromEntries(Object.entries(env).filter(([name]) => !isSecretVariable(name)));
