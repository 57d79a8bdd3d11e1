import type { SharingCalls } from '../../../shared/protocol/sharing-calls.ts';

export const SHARING_CALLS: SharingCalls = {};
