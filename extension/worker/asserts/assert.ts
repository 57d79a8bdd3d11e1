import { fail } from '../../../shared/failure.ts';
import type { Params } from '../../../shared/protocol/methods.ts';
import type { Judged } from '../../../shared/protocol/target-methods.ts';
import { parseMatcher } from '../../../shared/targets/matcher.ts';
import { sleep } from '../../../shared/waiting.ts';
import { unlessGone } from '../page-calls.ts';
import { maskFor } from '../secrets/conceal.ts';
import { headerOf } from '../tabs/list.ts';
import { callFinder } from '../targets/finder.ts';
import type { Page } from '../work.ts';
import { CONDITIONS, type Finding } from './conditions.ts';
import { inEachFrame } from './frames.ts';
import { asObserved, planFor } from './subject.ts';

const POLL_MS = 50;

/** An assert's words are kept in the run as they are. */
async function refuseSecrets(page: Page, { target = '', value }: Params<'assert'>): Promise<void> {
  const text = `${target}\n${value}`;
  const ask = (frameId: number) => callFinder(page, frameId, 'quotesSecret', { text });
  const frames = page.tab.dialog ? [] : await unlessGone(inEachFrame(page, ask));
  if (maskFor(page.tab).apply(text) !== text || frames?.some(({ quotes }) => quotes))
    fail('not_allowed', 'The assert quotes a secret, which is never recorded.', 'Assert something else of the page.');
}

async function awaitCondition(page: Page, request: Params<'assert'>): Promise<Finding> {
  const { clock } = page.tab;
  const started = clock.now();
  for (;;) {
    const began = clock.now();
    const finding = (await unlessGone(CONDITIONS[request.kind](page, request))) ?? {
      actual: 'the page cannot be read',
    };
    if (finding.holds === !request.not || clock.now() - started >= request.timeout) return finding;
    // Searching a long page takes a while, and it must get time to work too.
    await sleep(Math.max(POLL_MS, clock.now() - began), page.signal);
  }
}

/** Waits for a condition, and says how it stood in the end. */
export async function assert(page: Page, request: Params<'assert'>): Promise<Judged> {
  const { kind, target, plan: given, not } = request;
  if (!given) await refuseSecrets(page, request);
  // The element of a ref may be replaced or removed during the wait, so its plan is made while it is there.
  const isOne = !given && target && kind !== 'count' && !parseMatcher(target);
  const early = isOne ? await planFor(page, request, await asObserved(page, target)) : undefined;
  const { holds, subject, ...facts } = await awaitCondition(page, { ...request, plan: given ?? early });
  const needsPlan = !given && target && (subject ? !(early && not) : !early && kind !== 'visible' && kind !== 'count');
  const plan = needsPlan ? await unlessGone(planFor(page, request, subject)) : undefined;
  return {
    ...(await headerOf(page.tab)),
    ...facts,
    passed: holds === !not,
    ref: subject?.ref,
    plan: given ?? plan ?? early ?? (needsPlan ? await planFor(page, request) : undefined),
    healed: given && subject?.healed,
  };
}
