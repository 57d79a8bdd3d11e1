export const PROFILE_METHODS = {};

export type ProfileResults = object;
