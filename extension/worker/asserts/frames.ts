import type { Shown } from '../../../shared/protocol/target-calls.ts';
import { childFrames } from '../frames.ts';
import { unlessGone } from '../page-calls.ts';
import type { Page } from '../work.ts';

/** The answers of the page and then of every frame that shows in it. */
export async function inEachFrame<Answer extends Pick<Shown, 'frames'>>(
  page: Page,
  ask: (frameId: number) => Promise<Answer>,
  frameId = 0,
): Promise<(Answer & { frameId: number })[]> {
  const own = await ask(frameId);
  const answers = [{ ...own, frameId }];
  for (const child of (await childFrames(page, frameId, own.frames)).values())
    answers.push(...((await unlessGone(inEachFrame(page, ask, child))) ?? []));
  return answers;
}
