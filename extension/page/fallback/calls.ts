import type { FallbackCalls } from '../../../shared/protocol/fallback-calls.ts';
import { domKey } from './keys.ts';
import { domMouse } from './mouse.ts';

export const FALLBACK_CALLS: FallbackCalls = { domMouse, domKey };
