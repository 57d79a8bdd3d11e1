import { LIMITS } from '../../shared/limits.ts';
import { isMove, parseWebUrl } from '../../shared/urls.ts';
import { deadlineFor, type Handler, timeoutsOf } from './handler.ts';
import { placeOf, presentObservation, presentPage } from './present.ts';

export const navigate: Handler<'browser_navigate'> = {
  async run({ url, observe = true, tab }, context) {
    const { session, settings } = context;
    const word = url.trim().toLowerCase();
    const budget = observe ? Math.min(settings.viewBudget, LIMITS.observeTokens) : undefined;
    const params = { tab, url: isMove(word) ? word : parseWebUrl(url), budget, timeouts: timeoutsOf(settings) };
    return session.request('navigate', params, deadlineFor(settings), context);
  },
  present: (page, { observe = true }) => ({
    text: observe || page.downloads ? presentObservation(page) : presentPage([placeOf(page)], page, ''),
  }),
};
