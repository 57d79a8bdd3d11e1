import type { Observation } from '../../shared/page-model.ts';
import type { TabOption } from './arguments.ts';
import type { BrowserSession } from './handle.ts';
import type { Result } from './result.ts';
import { type StepOptions, step } from './step.ts';

export interface NavigateOptions extends StepOptions, TabOption {}

/** Opens an address or an HTML file, or goes `back`, `forward` or `reload`s. `text` is what is then in view. */
export function navigate(
  session: BrowserSession,
  url: string,
  options?: NavigateOptions,
): Promise<Result<Observation>> {
  return step('navigate', session, options, ({ call }) => {
    const { signal: _signal, ...rest } = options ?? {};
    return call('browser_navigate', { ...rest, url });
  });
}
