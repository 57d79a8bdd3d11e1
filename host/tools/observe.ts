import { LIMITS } from '../../shared/limits.ts';
import { deadlineFor, type Handler } from './handler.ts';
import { presentObservation } from './present.ts';

export const observe: Handler<'browser_observe'> = {
  run({ scope = 'view', budget, cursor, urls, tab }, context) {
    const { session, settings } = context;
    const wanted = budget ?? (scope === 'view' ? settings.viewBudget : settings.pageBudget);
    const params = { tab, scope, cursor, urls, budget: Math.min(wanted, LIMITS.observeTokens) };
    return session.request('observe', params, deadlineFor(settings), context);
  },
  present: (observation) => ({ text: presentObservation(observation) }),
  async whole({ scope = 'page', ...args }, context) {
    const all = { ...args, scope: scope === 'view' ? 'page' : scope, budget: LIMITS.observeTokens };
    let part = await observe.run(all, context);
    const texts = [part.text];
    while (part.more) {
      context.onProgress?.(`read ${texts.length} parts of the page`);
      part = await observe.run({ ...all, tab: part.tab, cursor: part.more.cursor }, context);
      texts.push(part.text);
    }
    return `${presentObservation({ ...part, text: texts.join('\n') })}\n`;
  },
};
