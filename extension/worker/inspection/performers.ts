import type { INSPECTION_METHODS } from '../../../shared/protocol/inspection-methods.ts';
import type { Performers } from '../work.ts';

export const INSPECTION_PERFORMERS: Performers<keyof typeof INSPECTION_METHODS> = {};
