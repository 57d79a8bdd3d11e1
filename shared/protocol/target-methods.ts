export const TARGET_METHODS = {};

export type TargetResults = object;
