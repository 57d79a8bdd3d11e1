import { z } from 'zod';
import type { Loan } from '../page-model.ts';

export const SHARING_METHODS = {
  /** Gets the session the tab that the user is looking at, if they lend it. */
  borrow: z.object({}),
  /** Leaves a tab to the user until they have helped. */
  help: z.object({ tab: z.int().optional(), reason: z.string() }),
  /** Lasts until it is cancelled. Meanwhile the session's tabs never count as idle. */
  hold: z.object({}),
};

export interface SharingResults {
  borrow: Loan;
  help: { tab: number; notes: string[] };
  hold: never;
}
