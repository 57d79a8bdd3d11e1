import type { ConsentCalls } from '../../../shared/protocol/consent-calls.ts';

export const CONSENT_CALLS: ConsentCalls = {};
