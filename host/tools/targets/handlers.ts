import type { TARGET_TOOLS } from '../../../shared/tools/targets.ts';
import type { Handlers } from '../handler.ts';
import { observe } from '../observe.ts';
import { findTargets } from './find-targets.ts';
import { getSelectorPlan } from './get-selector-plan.ts';

export const TARGET_HANDLERS: Handlers<(typeof TARGET_TOOLS)[number]['name']> = {
  browser_observe: observe,
  browser_find_targets: findTargets,
  browser_get_selector_plan: getSelectorPlan,
};
