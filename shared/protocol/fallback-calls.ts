export type FallbackCalls = Record<never, never>;
