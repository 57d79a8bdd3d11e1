import type { PROFILE_TOOLS } from '../../../shared/tools/profiles.ts';
import type { Handlers } from '../handler.ts';

export const PROFILE_HANDLERS: Handlers<(typeof PROFILE_TOOLS)[number]['name']> = {};
