import { z } from 'zod';
import type { FormList } from '../forms/model.ts';

export const FORM_METHODS = {
  forms: z.object({ tab: z.int().optional() }),
};

export interface FormResults {
  forms: FormList;
}
