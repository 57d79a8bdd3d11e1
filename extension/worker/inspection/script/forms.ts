import { fail } from '../../../../shared/failure.ts';
import { command, type Page } from '../../work.ts';

const FUNCTION_LITERAL = /^(?:async\b\s*)?(?:function\b|\([^)]*\)\s*=>|[\w$]+\s*=>)/;

/** The ways that the text may be meant, likeliest first. Each keeps its declarations out of the page's scope. */
function readingsOf(code: string, unsafe: boolean): string[] {
  const expression = `(${code.replace(/[\s;]+$/, '')}\n)`;
  return [
    FUNCTION_LITERAL.test(code)
      ? `((given) => typeof given === 'function' ? given() : given)${expression}`
      : expression,
    // Outside strict mode a block's functions become globals, which the engine counts as a change.
    `${unsafe ? '' : "'use strict'; void 0; "}{${code}\n}`,
    `(() => {${code}\n})()`,
    ...(unsafe ? [`(async () => ${expression})()`, `(async () => {${code}\n})()`] : []),
  ];
}

/** The first reading that compiles. Compiling runs nothing, so no script is run twice to find out what it is. */
async function compile(page: Page, readings: string[]): Promise<{ program?: string; problem?: string }> {
  let problem: string | undefined;
  for (const expression of readings) {
    const { exceptionDetails } = await command(page, 'Runtime.compileScript', {
      expression,
      sourceURL: '',
      persistScript: false,
    });
    if (!exceptionDetails) return { program: expression };
    problem = exceptionDetails.exception?.description;
  }
  return { problem };
}

/**
 * An async function can leave work for after the engine's check has ended, by returning an object with a `then`.
 * Spelt with an escape, the word means the same in a name, a string or a pattern, but the parser rejects it as a keyword.
 */
const withoutAsync = (code: string): string =>
  (FUNCTION_LITERAL.test(code) ? code.replace(/^async\b\s*(?!=>)/, '') : code).replace(/\basync\b/g, '\\u0061sync');

export async function toProgram(page: Page, code: string, unsafe: boolean): Promise<string> {
  const checked = unsafe ? undefined : (await compile(page, readingsOf(withoutAsync(code), false))).program;
  if (checked) return checked;
  const { program, problem } = await compile(page, readingsOf(code, true));
  if (!program) fail('script_failed', 'The script is not JavaScript.', 'Correct its syntax.', problem);
  const next = 'Leave out async and await (a promise that the script gives is waited for), or pass unsafe: true.';
  return unsafe ? program : fail('side_effect', 'What a script does after it waits cannot be checked.', next);
}
