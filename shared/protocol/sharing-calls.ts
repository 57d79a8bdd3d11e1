export type SharingCalls = Record<never, never>;
