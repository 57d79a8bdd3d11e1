import { z } from 'zod';
import type { PageMap, PageSection } from '../page-map.ts';
import type { SavedFile } from '../page-model.ts';
import { count, saveTo, type ToolSpec, tab, text } from './spec.ts';

export const analyzePage = {
  name: 'browser_analyze_page',
  set: 'extract',
  effect: 'read',
  description: "Map the page: its regions, listed items, paging and links to the site's other listings.",
  details:
    'It needs no model. The map is kept as a skill of the site, and `forceReanalyze` learns it again. ' +
    'See [Page maps](page-maps.md).',
  input: z.strictObject({ forceReanalyze: z.boolean().optional(), tab, saveTo }),
  output: z.custom<PageMap | SavedFile>(),
  example: {},
} as const satisfies ToolSpec;

export const extractSection = {
  name: 'browser_extract_section',
  set: 'extract',
  effect: 'read',
  description: 'Read one region of the page as Markdown.',
  details:
    'A long region is cut before a heading, and the reply has a `cursor` for the next part. ' +
    'See [Page maps](page-maps.md#one-region).',
  input: z.strictObject({
    section: text
      .refine((section) => section.trim() !== '', 'expected a heading, a name, a ref or a selector')
      .describe("A heading, a region's name, a ref or a CSS selector"),
    maxChars: count.optional(),
    cursor: z.string().optional(),
    tab,
    saveTo,
  }),
  output: z.custom<PageSection | SavedFile>(),
  example: { section: 'Installation' },
} as const satisfies ToolSpec;
