import type { z } from 'zod';
import { act, getContent, navigate, observe, screenshot, tabs } from './browse.ts';
import type { ToolSpec } from './spec.ts';

export const TOOLS = [navigate, observe, act, getContent, screenshot, tabs] as const;

type Specs = { [Spec in (typeof TOOLS)[number] as Spec['name']]: Spec };

export type ToolName = keyof Specs;
export type ToolArguments<Name extends ToolName> = z.output<Specs[Name]['input']>;
export type ToolResult<Name extends ToolName> = z.output<Specs[Name]['output']>;

export const findTool = (name: string, among: readonly ToolSpec[] = TOOLS): ToolSpec | undefined =>
  among.find((tool) => tool.name === name || tool.aliases?.includes(name));
