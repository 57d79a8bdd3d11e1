export const INSPECTION_TOOLS = [] as const;
