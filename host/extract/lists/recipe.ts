import { z } from 'zod';
import type { Recipe } from '../../../shared/reading/records/record.ts';

export const recipeShape = z.object({
  selector: z.string(),
  headers: z.array(z.string()).optional(),
  span: z.int().min(1).max(20).optional(),
}) satisfies z.ZodType<Recipe>;
