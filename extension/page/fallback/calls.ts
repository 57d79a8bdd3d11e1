import type { FallbackCalls } from '../../../shared/protocol/fallback-calls.ts';

export const FALLBACK_CALLS: FallbackCalls = {};
