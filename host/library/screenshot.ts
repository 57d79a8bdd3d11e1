import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { fail } from '../../shared/failure.ts';
import type { Screenshot } from '../../shared/page-model.ts';
import { screenshot as tool } from '../../shared/tools/browse.ts';
import { parseArguments } from '../../shared/tools/schema.ts';
import { cannotWrite, writePrivate } from '../store/files.ts';
import { expandPath } from '../store/places.ts';
import { screenshot as handler } from '../tools/screenshot.ts';
import { type Ref, readRef, withOptions } from './arguments.ts';
import type { BrowserSession } from './handle.ts';
import type { Result } from './result.ts';
import { type StepOptions, step } from './step.ts';

export interface ScreenshotOptions extends StepOptions {
  fullPage?: boolean;
  /** The one element to picture. */
  target?: Ref;
  /** Draws the refs on the picture. */
  refs?: boolean;
  tab?: number;
}

export interface SavedScreenshot extends Omit<Screenshot, 'data'> {
  /** Absolute. */
  path: string;
}

/**
 * Saves a picture at `path`, or under a new name in the home folder. It is a JPEG if the name says so. The path is
 * the program's own choice, so it is not held to the folders that a model may write in.
 */
export function screenshot(
  session: BrowserSession,
  path?: string | ScreenshotOptions,
  options?: ScreenshotOptions,
): Promise<Result<SavedScreenshot>> {
  const [named, given] = withOptions<string, ScreenshotOptions>(path, options);
  return step('screenshot', session, given, async (context) => {
    if (named !== undefined && (typeof named !== 'string' || !named.trim())) {
      fail('invalid_argument', 'The path is not the name of a file.', 'Give one as a string, or leave it out.');
    }
    const { signal: _signal, target: ref, ...rest } = given ?? {};
    const { target, tab = rest.tab } = readRef(ref);
    const saveTo = named ? expandPath(named) : join(context.settings.home, 'screenshots', `${randomUUID()}.png`);
    const args = parseArguments(tool, { ...rest, target, tab, saveTo });
    if (args.tab === 'current') fail('invalid_argument', 'tab is not a number.', 'Borrow the tab with observe first.');
    const { data, ...shot } = await handler.run({ ...args, tab: args.tab }, context);
    await writePrivate(saveTo, Buffer.from(data, 'base64')).catch((error) => cannotWrite(saveTo, error));
    return { ...shot, path: saveTo };
  });
}
