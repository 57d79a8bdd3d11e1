import { fail } from '../../../shared/failure.ts';
import type { PageCore } from '../core.ts';
import { isSecret } from '../observe/secrets.ts';
import { walk } from '../observe/walk.ts';

/**
 * What making plans and listing forms need of the core script, which stays out of a user's tab since it cannot be
 * taken out again. A ref is a place in `elements`.
 */
export function lentCore(elements: Element[]): PageCore {
  const core: Partial<PageCore> = {
    walk,
    isSecret,
    fail,
    refOf: (element) => elements.push(element) - 1,
    mustResolve: (ref) => elements[ref] as Element,
    sealOf: () => '',
    isSwapped: () => false,
    slotOf: () => ({ key: 0, blank: false }),
  };
  return core as PageCore;
}
