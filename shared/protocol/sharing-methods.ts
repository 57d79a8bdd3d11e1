import { z } from 'zod';

export const SHARING_METHODS = { borrow: z.object({}) };

export interface SharingResults {
  borrow: null;
}
