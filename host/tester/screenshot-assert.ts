import { randomBytes } from 'node:crypto';
import type { AssertEntry } from '../../shared/test-runs.ts';
import { sleep } from '../../shared/waiting.ts';
import { timeoutsOf } from '../browser/timeouts.ts';
import type { RunContext } from '../runs/context.ts';
import type { RunFolder } from '../runs/run-folder.ts';
import { isCi } from '../store/surroundings.ts';
import { baselinePath, compare, readBaseline, writeBaseline } from './baselines.ts';

const POLL_MS = 100;

export interface ScreenshotCheck {
  name: string;
  tolerance: number;
  tab?: number;
  ref?: number;
  timeout: number;
  update?: boolean;
  /** In a replay, with the path of the run's own copy of the baseline. */
  recorded?: { baseline?: string };
}

export interface Compared extends Pick<AssertEntry, 'passed' | 'actual' | 'tab' | 'url'> {
  pictures: { actual: Uint8Array; baseline?: Uint8Array; diff?: Uint8Array };
  note?: string;
}

/** Takes pictures until one matches the baseline or, where that is to be written, until the page keeps still. */
export async function checkScreenshot(context: RunContext, check: ScreenshotCheck): Promise<Compared> {
  const { session, settings, signal } = context;
  const { name, tolerance, ref, update, recorded } = check;
  const deadline = Date.now() + check.timeout;
  const take = async (): Promise<{ tab: number; url: string; picture: Buffer }> => {
    const params = { tab: check.tab, target: ref ? `@${ref}` : undefined, fit: false, timeouts: timeoutsOf(settings) };
    const limit = settings.navigationTimeout + 2 * settings.actionTimeout;
    const { tab, url, data } = await session.request('screenshot', { ...params, format: 'png' }, limit, context);
    return { tab, url, picture: Buffer.from(data, 'base64') };
  };
  let { picture, ...page } = await take();
  const path = baselinePath(settings, page.url, name);
  const baseline = update
    ? undefined
    : ((await readBaseline(path)) ?? (await readBaseline(recorded?.baseline ?? path)));
  if (baseline) {
    let difference = await compare(baseline, picture, path);
    while (difference.share > tolerance && Date.now() < deadline) {
      await sleep(POLL_MS, signal);
      ({ picture } = await take());
      difference = await compare(baseline, picture, path);
    }
    const passed = difference.share <= tolerance;
    const pictures = { actual: picture, baseline, diff: passed ? undefined : difference.draw() };
    return { ...page, passed, actual: difference.share, pictures };
  }
  if (recorded && !update) {
    const actual = `there is no baseline at ${path}; --update-baselines writes one`;
    return { ...page, passed: false, actual, pictures: { actual: picture } };
  }

  for (let last: Buffer | undefined; !last?.equals(picture) && Date.now() < deadline; ) {
    last = picture;
    await sleep(POLL_MS, signal);
    ({ picture } = await take());
  }
  await writeBaseline(path, picture);
  if (!update && isCi()) {
    const actual = `there was no baseline, which fails in CI; ${path} was written, to be checked and kept`;
    return { ...page, passed: false, actual, pictures: { actual: picture } };
  }
  const note = `The baseline ${path} was written.`;
  return { ...page, passed: true, actual: 0, pictures: { actual: picture, baseline: picture }, note };
}

/** Puts the pictures into the run's folder, and gives their names there. */
export async function keepPictures(
  folder: RunFolder,
  { actual, baseline, diff }: Compared['pictures'],
): Promise<Pick<AssertEntry, 'screenshot' | 'baseline' | 'diff'>> {
  const stem = randomBytes(4).toString('hex');
  const keep = async (kind: string, picture?: Uint8Array): Promise<string | undefined> => {
    const file = `diffs/${stem}-${kind}.png` as const;
    return picture && folder.save(file, picture).then(() => file);
  };
  return {
    screenshot: await keep('actual', actual),
    baseline: await keep('baseline', baseline),
    diff: await keep('diff', diff),
  };
}
