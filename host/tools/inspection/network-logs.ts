import { deadlineFor } from '../handler.ts';
import { jsonHandler } from './json-handler.ts';

export const networkLogs = jsonHandler<'browser_get_network_logs'>(({ saveTo: _saveTo, ...args }, context, budget) =>
  context.session.request('logs', { ...args, budget }, deadlineFor(context.settings), context),
);
