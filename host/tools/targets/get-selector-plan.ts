import { playwrightCode } from '../../../shared/targets/playwright.ts';
import { deadlineFor, type Handler } from '../handler.ts';

export const getSelectorPlan: Handler<'browser_get_selector_plan'> = {
  async run({ target, tab }, context) {
    const { session, settings } = context;
    const params = { tab, target, timeout: settings.actionTimeout };
    const planned = await session.request('selectorPlan', params, deadlineFor(settings), context);
    return { ...planned, playwright: playwrightCode(planned.plan) };
  },
  present: (planned) => ({ text: JSON.stringify(planned) }),
  async whole(args, context) {
    const planned = await getSelectorPlan.run(args, context);
    return /\.m?js$/i.test(args.saveTo ?? '') ? planned.playwright : `${JSON.stringify(planned, null, 2)}\n`;
  },
};
