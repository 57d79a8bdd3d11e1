import { z } from 'zod';
import type { Delta, EmulationReport, Evaluation, Logs, TabInfo, Verdict } from '../inspection-model.ts';
import type { SavedFile } from '../page-model.ts';
import { count, saveTo, type ToolSpec, tab, text } from './spec.ts';
import { stepFields, stepProblem } from './step.ts';

const side = count.refine((pixels) => pixels >= 100 && pixels <= 8_000, 'expected 100 to 8000 pixels');
export const viewport = z.strictObject({ width: side, height: side });
export const colorScheme = z.enum(['light', 'dark']);
export const logKind = z.enum(['requests', 'api', 'console', 'errors']);

const verify = {
  name: 'browser_verify',
  set: 'inspect',
  effect: 'read',
  description: 'Would this browser_act step work now, and if not why. Sends no input.',
  details:
    'It makes the checks that the action would, once and without waiting, and may scroll the target into view. A step that would fail is an answer, not an error.',
  input: z.strictObject({ ...stepFields, tab }).superRefine(({ tab: _tab, ...step }, context) => {
    const problem = stepProblem(step);
    if (problem) context.addIssue(problem);
  }),
  output: z.custom<Verdict>(),
  example: { action: 'click', target: 'button "Pay"' },
} as const satisfies ToolSpec;

const delta = {
  name: 'browser_delta',
  set: 'inspect',
  effect: 'read',
  description: 'What was added, removed and changed since the last observation, or between two states.',
  details:
    'Every observation and every delta of the present page leaves a state. Only what both states cover is compared. See [Inspecting a page](inspecting.md).',
  input: z.strictObject({
    from: text.optional().describe('State id, from browser_info'),
    to: text.optional().describe('Default: now'),
    saveTo,
    tab,
  }),
  output: z.custom<Delta | SavedFile>(),
  example: { from: 's1' },
} as const satisfies ToolSpec;

const info = {
  name: 'browser_info',
  set: 'inspect',
  effect: 'read',
  description: "The tab's URL, title, viewport, frames, state ids, browser and profile.",
  details: 'It answers even while a dialog blocks the page.',
  input: z.strictObject({ saveTo, tab }),
  output: z.custom<TabInfo | SavedFile>(),
  example: {},
} as const satisfies ToolSpec;

const emulate = {
  name: 'browser_emulate',
  set: 'inspect',
  effect: 'move',
  description: "Set one tab's viewport, device or colour scheme, until reset.",
  details:
    "Settings add up, and last through navigations. A device is any in Playwright's list, and brings its viewport, pixel density, touch screen and user agent.",
  input: z.strictObject({
    viewport: viewport.optional(),
    device: z.string().optional().describe('Such as iPhone 15, Pixel 7'),
    colorScheme: colorScheme.optional(),
    reset: z.boolean().optional(),
    tab,
  }),
  output: z.custom<EmulationReport>(),
  example: { device: 'Pixel 7', colorScheme: 'dark' },
} as const satisfies ToolSpec;

const evaluateJs = {
  name: 'browser_evaluate_js',
  aliases: ['browser_evaluate'],
  set: 'inspect',
  effect: 'write',
  description: 'Run JavaScript in the page; the value is untrusted page data. Read-only unless unsafe.',
  details:
    'The JavaScript engine stops a read-only script before it changes anything. A script has the action time-out to finish. See [Inspecting a page](inspecting.md).',
  input: z.strictObject({
    expression: z.string().trim().min(1).describe('Expression, statements or function'),
    unsafe: z.boolean().optional().describe('Allow side effects'),
    saveTo,
    tab,
  }),
  output: z.custom<Evaluation | SavedFile>(),
  example: { expression: "[...document.querySelectorAll('h2')].map((heading) => heading.textContent)" },
} as const satisfies ToolSpec;

const getNetworkLogs = {
  name: 'browser_get_network_logs',
  set: 'inspect',
  effect: 'read',
  description: "The page's requests and console messages, as untrusted JSON.",
  details:
    'Recorded from the first moment of the page and its frames, with credentials redacted. `api` is fetch, XHR and streams; `errors` is failed requests and console errors.',
  input: z.strictObject({
    only: logKind.optional(),
    filter: z.string().optional().describe('Text in the URL or message'),
    since: z.int().nonnegative().optional().describe('After this id; 0 includes earlier pages'),
    bodies: z.boolean().optional().describe('Add headers and bodies'),
    saveTo,
    tab,
  }),
  output: z.custom<Logs | SavedFile>(),
  example: { only: 'api', filter: '/cart', bodies: true },
} as const satisfies ToolSpec;

export const INSPECTION_TOOLS = [verify, delta, info, emulate, evaluateJs, getNetworkLogs] as const;
