export type ConsentCalls = Record<never, never>;
