import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { fail, messageOf } from '../../../shared/failure.ts';
import type { MockRule } from '../../../shared/test-runs.ts';
import { urlPattern } from '../../../shared/url-patterns.ts';
import { parseJson, readUserText } from '../../store/files.ts';
import { expandPath } from '../../store/places.ts';
import { contentType } from '../content-type.ts';

const NEXT = 'Write it like [{"url": "**/api/cart", "status": 200, "body": {"items": []}}].';

const url = z
  .string()
  .trim()
  .min(1)
  .superRefine((given, context) => {
    try {
      if (urlPattern(given).source.startsWith('^\\/') && !given.startsWith('/^'))
        context.addIssue(`a glob must match the whole address, as "**${given}" does`);
    } catch (error) {
      context.addIssue(messageOf(error));
    }
  });

const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/);
const headerValue = z
  .union([z.string(), z.number(), z.boolean()], 'expected text')
  .transform(String)
  .refine((text) => !/[\r\n\0]/.test(text), 'a header has one line');

const rules = z.array(
  z.strictObject({
    url,
    status: z
      .preprocess(
        (given) => (typeof given === 'string' && /^\d+$/.test(given) ? Number(given) : given),
        z.int().min(200).max(599),
      )
      .optional(),
    headers: z.record(headerName, headerValue).optional(),
    body: z.unknown().optional(),
    abort: z.boolean().optional(),
  }),
);

/** A body that is not text is sent as JSON. */
function toRule({ body, ...rule }: z.output<typeof rules>[number]): MockRule {
  if (body === undefined) return rule;
  if (typeof body === 'string') return { ...rule, body };
  const typed = contentType(rule.headers) !== undefined;
  const headers = { ...(!typed && { 'content-type': 'application/json' }), ...rule.headers };
  return { ...rule, headers, body: JSON.stringify(body) };
}

/** Checks rules from a file or from a caller. `placeOf` says more of where a fault lies. */
export function parseMocks(
  given: unknown,
  source: string,
  placeOf = (_path: (string | number)[]): string => '',
): MockRule[] {
  const parsed = rules.safeParse(given);
  if (parsed.success) return parsed.data.map(toRule);
  const [issue] = parsed.error.issues;
  const path = (issue?.path ?? []) as (string | number)[];
  const place = (z.core.toDotPath(path) || 'the top') + placeOf(path);
  return fail('bad_settings', `${source} is not a list of mocks; at ${place}: ${issue?.message}.`, NEXT);
}

export async function readMocks(given: string): Promise<MockRule[]> {
  const path = expandPath(given);
  const text =
    (await readUserText(path)) ?? fail('bad_settings', `There is no file ${path}.`, 'Check the path after --mock.');
  return parseMocks(parseJson(text, path), path, (within) => {
    const tree = parseTree(text);
    const node = tree && (findNodeAtLocation(tree, within) ?? findNodeAtLocation(tree, within.slice(0, -1)));
    return node ? ` (line ${text.slice(0, node.offset).split('\n').length})` : '';
  });
}
