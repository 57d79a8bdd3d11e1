export type TargetCalls = object;

/** The most refs that each of these calls may give out. */
export const TARGET_CALL_REFS: Partial<Record<keyof TargetCalls, number>> = {};
