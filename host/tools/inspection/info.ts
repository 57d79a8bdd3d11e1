import { deadlineFor } from '../handler.ts';
import { jsonHandler } from './json-handler.ts';

export const info = jsonHandler<'browser_info'>(({ tab }, context) =>
  context.session.request('info', { tab }, deadlineFor(context.settings), context),
);
