import { askBrowser, type Handler, viewBudgetOf } from './handler.ts';
import { presentObservation } from './present.ts';

export const requestHelp: Handler<'browser_request_help'> = {
  async run(args, context) {
    const { settings } = context;
    const { tab, notes } = await askBrowser(context, 'help', args);
    const params = { tab, scope: 'view', budget: viewBudgetOf(settings) };
    const seen = await askBrowser(context, 'observe', params);
    return { ...seen, notes: [...notes, ...seen.notes] };
  },
  present: (page) => ({ text: presentObservation(page) }),
};
