export const PROFILE_TOOLS = [] as const;
