import type { TargetCalls } from '../../../shared/protocol/target-calls.ts';

export const TARGET_CALLS: TargetCalls = {};
