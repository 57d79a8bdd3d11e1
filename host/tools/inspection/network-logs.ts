import { askBrowser } from '../handler.ts';
import { jsonHandler } from './json-handler.ts';

export const networkLogs = jsonHandler<'browser_get_network_logs'>(({ saveTo: _saveTo, ...args }, context, budget) =>
  askBrowser(context, 'logs', { ...args, budget }),
);
