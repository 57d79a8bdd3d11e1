import type { Receipt } from '../../shared/page-model.ts';
import { REF } from '../../shared/tools/spec.ts';
import { ACTIONS, type ActionName, type Modifier } from '../../shared/tools/step.ts';
import { type Ref, readRef, type TabOption, withOptions } from './arguments.ts';
import type { StepStart } from './diagnostics.ts';
import type { BrowserSession } from './handle.ts';
import type { Result } from './result.ts';
import { type StepOptions, step } from './step.ts';

export interface ActOptions extends StepOptions, TabOption {
  /** Text to wait for after the action, or to scroll to. */
  until?: string;
  modifiers?: Modifier[];
}

/** Only a known action and a plain ref: a value that was put in the wrong place must not reach the hooks. */
function about(given: Ref | undefined, action: ActionName): Omit<StepStart, 'id'> {
  const ref = typeof given === 'string' ? Number(REF.exec(given)?.[1]) : typeof given === 'object' ? given?.ref : given;
  return {
    name: 'act',
    ...(Object.keys(ACTIONS).includes(action) && { action }),
    ...(Number.isInteger(ref) && { ref }),
  };
}

/** Does one action and waits for its effect. `ref` is undefined for an action that needs no target. */
export function act(
  session: BrowserSession,
  ref: Ref | undefined,
  action: ActionName,
  value?: string | number | ActOptions,
  options?: ActOptions,
): Promise<Result<Receipt>> {
  const [text, given] = withOptions<string | number, ActOptions>(value, options);
  return step(about(ref, action), session, given, ({ call }) => {
    const { signal: _signal, ...rest } = given ?? {};
    const { target, tab = rest.tab } = readRef(ref);
    return call('browser_act', { ...rest, action, target, value: typeof text === 'number' ? String(text) : text, tab });
  });
}
