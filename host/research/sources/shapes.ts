import { z } from 'zod';
import { webAddress } from '../../../shared/search/links.ts';

export const optionalText = z.string().catch('');
export const optionalNumber = z.number().optional().catch(undefined);
export const webUrl = z
  .string()
  .transform((url) => webAddress(url))
  .pipe(z.string());

/** An odd item is dropped alone. A list of nothing but odd ones is refused, so that it is not taken for no results. */
export const listOf = <Item extends z.ZodType>(item: Item) =>
  z
    .array(z.unknown())
    .transform((all) => ({
      all,
      kept: all.map((each) => item.safeParse(each).data).filter((each) => each !== undefined),
    }))
    .refine(({ all, kept }) => kept.length > 0 || all.length === 0)
    .transform(({ kept }) => kept);
