import type { Screenshot } from '../../shared/page-model.ts';
import type { ToolArguments } from '../../shared/tools/index.ts';
import { timeoutsOf } from '../browser/timeouts.ts';
import { askBrowser, type Handler, type ToolContext } from './handler.ts';
import { placeOf } from './present.ts';

function capture({ saveTo, ...args }: ToolArguments<'browser_screenshot'>, context: ToolContext): Promise<Screenshot> {
  const format = /\.jpe?g$/i.test(saveTo ?? '') ? 'jpeg' : 'png';
  const params = { ...args, format, fit: !saveTo, timeouts: timeoutsOf(context.settings) } as const;
  return askBrowser(context, 'screenshot', params);
}

export const screenshot: Handler<'browser_screenshot'> = {
  run: capture,
  present: (shot) => ({
    text: [placeOf(shot), `${shot.width}×${shot.height}`, ...shot.notes].join(' | '),
    image: { data: shot.data, mimeType: shot.mimeType },
  }),
  whole: async (args, context) => Buffer.from((await capture(args, context)).data, 'base64'),
};
