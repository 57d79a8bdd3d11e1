import { askBrowser } from '../handler.ts';
import { jsonHandler } from './json-handler.ts';

export const evaluateJs = jsonHandler<'browser_evaluate_js'>(({ saveTo: _saveTo, ...args }, context, budget) => {
  const { settings } = context;
  const params = { ...args, budget, timeout: settings.actionTimeout };
  return askBrowser(context, 'evaluate', params);
});
