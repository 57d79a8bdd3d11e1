import type { Protocol } from 'devtools-protocol';
import { fail } from '../../../../shared/failure.ts';
import { send } from '../../tabs/cdp.ts';
import { command, type Page, pause } from '../../work.ts';
import { describe } from './describe.ts';
import { toProgram } from './forms.ts';
import { withPlainReads } from './plain-reads.ts';

type Answer = Protocol.Runtime.EvaluateResponse;
type Remote = Protocol.Runtime.RemoteObject;

export const OBJECT_GROUP = 'script';
const POLL_MS = 20;
const HELD = "globalThis['tabsight value']";

const REFUSAL =
  'It was stopped first. Some harmless calls are refused too. Write a.pathname or location.search for new URL and URLSearchParams, ' +
  'const for var, a loop for Object.fromEntries and {...object}, and a promise by itself with no then. Otherwise pass unsafe: true.';

const refused = ({ exceptionDetails }: Answer): boolean =>
  /^EvalError: Possible side-effect/.test(exceptionDetails?.exception?.description ?? '');

function threw(thrown: Remote | undefined): never {
  const what = thrown?.description?.replace(/\n\s+at .*/g, '') ?? String(thrown?.value);
  return fail('script_failed', 'The script threw.', 'Correct it.', what);
}

function resultOf(answer: Answer): Remote {
  if (refused(answer)) fail('side_effect', 'The script might change something.', REFUSAL);
  return answer.exceptionDetails ? threw(answer.exceptionDetails.exception) : answer.result;
}

/** Watches a promise from outside. Awaiting it would call its `then`, which a script could supply, with no check. */
async function outcomeOf(page: Page, { objectId = '' }: Remote): Promise<Remote> {
  for (; ; await pause(page, POLL_MS)) {
    const { internalProperties } = await command(page, 'Runtime.getProperties', { objectId, ownProperties: true });
    const [state, result] = ['[[PromiseState]]', '[[PromiseResult]]'].map(
      (slot) => internalProperties?.find(({ name }) => name === slot)?.value,
    );
    if (state?.value === 'rejected') threw(result);
    if (state?.value === 'fulfilled') return result ?? { type: 'undefined' };
  }
}

/** Only `Runtime.evaluate` has a time-out, and it takes no arguments, so the object waits for it in a global. */
async function withHeld(page: Page, objectId: string, start: () => Promise<Answer>): Promise<Answer> {
  const hold = { objectId, functionDeclaration: `function (value) { ${HELD} = value; }`, arguments: [{ objectId }] };
  const holding = command(page, 'Runtime.callFunctionOn', hold);
  const running = start();
  send(page.tab.id, 'Runtime.evaluate', { expression: `delete ${HELD}` }).catch(() => {});
  return (await Promise.all([running, holding]))[0];
}

/** Runs a script in the page's own world, and gives its value as plain data. */
export async function runScript(
  page: Page,
  code: string,
  { unsafe, timeout, maxChars, origin }: { unsafe: boolean; timeout: number; maxChars: number; origin: string },
): Promise<{ value?: unknown; cut: boolean }> {
  const options = { objectGroup: OBJECT_GROUP, throwOnSideEffect: !unsafe, silent: true, timeout };
  const run = (expression: string): Promise<Answer> => command(page, 'Runtime.evaluate', { ...options, expression });
  // The tab can move on at any moment, and leave was given for one site. No page can forge its `location`.
  const stay = `if (location.origin !== ${JSON.stringify(origin)}) throw 'The tab went to another site first.';`;
  const program = (await toProgram(page, code, unsafe)).replace(/^(?:'use strict';)?/, (mode) => mode + stay);
  const first = await run(program);
  const given = resultOf(
    !unsafe && refused(first) ? await withPlainReads(page, OBJECT_GROUP, () => run(program)) : first,
  );
  const { objectId, value, unserializableValue } = given.subtype === 'promise' ? await outcomeOf(page, given) : given;
  if (objectId)
    return JSON.parse(resultOf(await withHeld(page, objectId, () => run(`(${describe})(${HELD}, ${maxChars})`))).value);
  const cut = typeof value === 'string' && value.length > maxChars;
  return { value: cut ? value.slice(0, maxChars) : (unserializableValue ?? value), cut };
}
