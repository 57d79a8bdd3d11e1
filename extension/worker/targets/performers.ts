import type { TARGET_METHODS } from '../../../shared/protocol/target-methods.ts';
import type { Performers } from '../work.ts';

export const TARGET_PERFORMERS: Performers<keyof typeof TARGET_METHODS> = {};
