import { z } from 'zod';
import { fail } from '../failure.ts';
import type { ToolSpec } from './spec.ts';

type Declared = Pick<ToolSpec, 'name' | 'input' | 'example'>;

export interface JsonSchema {
  type?: string;
  description?: string;
  enum?: string[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

/** Checked when a call arrives; listing them would only cost tokens. */
const UNLISTED = [
  '$schema',
  'additionalProperties',
  'exclusiveMinimum',
  'maximum',
  'minLength',
  'minItems',
  'maxItems',
];

export function inputSchema(tool: Declared): JsonSchema & { type: 'object' } {
  const full = JSON.stringify(z.toJSONSchema(tool.input, { io: 'output' }));
  return JSON.parse(full, (key, value) => (UNLISTED.includes(key) ? undefined : value));
}

/** Some clients send null for every argument that they leave out. */
function withoutNulls(value: unknown, depth = 0): unknown {
  if (typeof value !== 'object' || value === null || depth > 2) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth + 1));
  const given = Object.entries(value).filter(([, item]) => item !== null);
  return Object.fromEntries(given.map(([key, item]) => [key, withoutNulls(item, depth + 1)]));
}

export function parseArguments<Tool extends Declared>(tool: Tool, given: unknown): z.output<Tool['input']> {
  const parsed = tool.input.safeParse(withoutNulls(given ?? {}));
  if (parsed.success) return parsed.data as z.output<Tool['input']>;
  const problems = parsed.error.issues.slice(0, 5).map(({ path, message }) => {
    return (path.length ? `${z.core.toDotPath(path)}: ${message}` : message)
      .replace('Invalid input: ', '')
      .slice(0, 300);
  });
  const names = Object.keys(tool.input.shape).join(', ');
  return fail(
    'invalid_argument',
    `${problems.join('; ')}.`,
    `${tool.name} takes ${names}, as in ${JSON.stringify(tool.example)}.`,
  );
}
