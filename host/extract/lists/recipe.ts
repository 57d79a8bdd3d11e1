import { z } from 'zod';
import type { Recipe } from '../../../shared/reading/records/record.ts';

export const recipeShape = z.object({
  selector: z.string(),
  headers: z.array(z.string()).optional(),
  span: z.int().min(1).max(20).optional(),
}) satisfies z.ZodType<Recipe>;

/** A skill's file may have been edited, and a selector that does not parse only makes the skill stale. */
export function isSelector(selector: string, document: Document): boolean {
  try {
    document.body.matches(selector);
    return selector.trim() !== '';
  } catch {
    return false;
  }
}
