import type { INSPECTION_TOOLS } from '../../../shared/tools/inspection.ts';
import type { Handlers } from '../handler.ts';

export const INSPECTION_HANDLERS: Handlers<(typeof INSPECTION_TOOLS)[number]['name']> = {};
