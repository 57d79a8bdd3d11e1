import { type Failure, messageOf, TabsightError } from '../../../../shared/failure.ts';
import type { Evaluation } from '../../../../shared/inspection-model.ts';
import { LIMITS } from '../../../../shared/limits.ts';
import type { Params } from '../../../../shared/protocol/methods.ts';
import { clip } from '../../../../shared/text.ts';
import { within } from '../../../../shared/waiting.ts';
import { clearScript } from '../../consent/scripts.ts';
import { send } from '../../tabs/cdp.ts';
import type { Work } from '../../work.ts';
import { maskerOf, secretValues } from '../secret-fields.ts';
import { fit, masked } from './fit.ts';
import { OBJECT_GROUP, runScript } from './run.ts';

/** The engine ends a script at its time-out; this much later the wait for a promise ends too. */
const GRACE_MS = 200;
const ERROR_CHARS = 1_000;
/** The page gives far more than a reply takes, so that the cut that counts comes after the masking. */
const CHARS_PER_TOKEN = 20;
const SAVED_CHARS = LIMITS.messageChars / 8;

function explain(error: unknown, late: boolean, timeout: number): Failure | undefined {
  if (error instanceof TabsightError) return error;
  if (late || /terminated|Internal error/i.test(messageOf(error))) {
    const next = 'Make it do less, or raise --action-timeout. If the tab no longer answers, close it.';
    return { code: 'timeout', message: `The script did not finish in ${timeout / 1_000} s.`, next };
  }
  if (!/context|navigated|find object/i.test(messageOf(error))) return undefined;
  return {
    code: 'script_failed',
    message: 'The page was left before the script gave its value.',
    next: 'Observe the page.',
  };
}

export async function evaluate(work: Work, params: Params<'evaluate'>): Promise<Evaluation> {
  const { expression, unsafe = false, timeout, budget } = params;
  const { tab } = work;
  const { origin, secrets: before } = await clearScript(work, expression, unsafe);
  // A script with side effects may have filled a field.
  const masker = async (): Promise<(text: string) => string> =>
    maskerOf(work, unsafe ? [...before, ...((await within(timeout, secretValues(work))) ?? [])] : before);
  const limit = AbortSignal.timeout(timeout + GRACE_MS);
  const page = { ...work, signal: AbortSignal.any([work.signal, limit]) };
  try {
    const maxChars = budget ? budget * CHARS_PER_TOKEN : SAVED_CHARS;
    const given = await runScript(page, expression, { unsafe, timeout, maxChars, origin });
    if (given.value === undefined) return { tab: tab.number, notes: ['the value is undefined'] };
    const { value, cut } = fit(masked(given.value, await masker()), budget ?? Number.POSITIVE_INFINITY);
    const advice = budget ? 'the value is cut; ask for less, or use saveTo' : 'the value is cut; ask for less';
    return { tab: tab.number, value, notes: cut || given.cut ? [advice] : undefined };
  } catch (error) {
    const failure = explain(error, limit.aborted, timeout);
    if (!failure) throw error;
    const { code, message, next, evidence } = failure;
    throw new TabsightError({
      code,
      message,
      next,
      evidence: evidence && clip((await masker())(evidence), ERROR_CHARS),
    });
  } finally {
    send(tab.id, 'Runtime.releaseObjectGroup', { objectGroup: OBJECT_GROUP }).catch(() => {});
  }
}
