import { playwrightCode } from '../../../shared/targets/playwright.ts';
import { askBrowser, type Handler, presentJson } from '../handler.ts';

export const getSelectorPlan: Handler<'browser_get_selector_plan'> = {
  async run({ target, tab }, context) {
    const { settings } = context;
    const params = { tab, target, timeout: settings.actionTimeout };
    const planned = await askBrowser(context, 'selectorPlan', params);
    return { ...planned, playwright: playwrightCode(planned.plan) };
  },
  present: presentJson,
  async whole(args, context) {
    const planned = await getSelectorPlan.run(args, context);
    return /\.m?js$/i.test(args.saveTo ?? '') ? planned.playwright : `${JSON.stringify(planned, null, 2)}\n`;
  },
};
