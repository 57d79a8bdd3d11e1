import { LIMITS } from '../../shared/limits.ts';
import { deadlineFor, type Handler } from './handler.ts';
import { presentObservation } from './present.ts';

export const requestHelp: Handler<'browser_request_help'> = {
  async run(args, context) {
    const { session, settings } = context;
    const { tab, notes } = await session.request('help', args, deadlineFor(settings), context);
    const params = { tab, scope: 'view', budget: Math.min(settings.viewBudget, LIMITS.observeTokens) };
    const seen = await session.request('observe', params, deadlineFor(settings), context);
    return { ...seen, notes: [...notes, ...seen.notes] };
  },
  present: (page) => ({ text: presentObservation(page) }),
};
