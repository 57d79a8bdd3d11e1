import { askBrowser } from '../handler.ts';
import { jsonHandler } from './json-handler.ts';

export const info = jsonHandler<'browser_info'>(({ tab }, context) => askBrowser(context, 'info', { tab }));
