export const INSPECTION_METHODS = {};

export type InspectionResults = object;
