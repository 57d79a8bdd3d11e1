import type { Tool, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import { inputSchema } from '../../shared/tools/schema.ts';
import type { ToolSpec } from '../../shared/tools/spec.ts';

const ANNOTATIONS: Record<ToolSpec['effect'], ToolAnnotations> = {
  read: { readOnlyHint: true, openWorldHint: true },
  move: { readOnlyHint: false, destructiveHint: false, openWorldHint: true },
  write: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
};

export const listTool = (tool: Omit<ToolSpec, 'set' | 'output'>): Tool => ({
  name: tool.name,
  description: tool.description,
  inputSchema: { ...inputSchema(tool) },
  annotations: ANNOTATIONS[tool.effect],
});
