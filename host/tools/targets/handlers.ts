import type { TARGET_TOOLS } from '../../../shared/tools/targets.ts';
import type { Handlers } from '../handler.ts';
import { observe } from '../observe.ts';

export const TARGET_HANDLERS: Handlers<(typeof TARGET_TOOLS)[number]['name']> = { browser_observe: observe };
