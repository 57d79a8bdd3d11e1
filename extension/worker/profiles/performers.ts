import type { PROFILE_METHODS } from '../../../shared/protocol/profile-methods.ts';
import type { Performers } from '../work.ts';

export const PROFILE_PERFORMERS: Performers<keyof typeof PROFILE_METHODS> = {};
