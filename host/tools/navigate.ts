import { isMove, parseWebUrl } from '../../shared/urls.ts';
import { timeoutsOf } from '../browser/timeouts.ts';
import { askBrowser, type Handler, viewBudgetOf } from './handler.ts';
import { placeOf, presentObservation, presentPage } from './present.ts';
import { mayBeFile, previewAddress } from './preview.ts';

export const navigate: Handler<'browser_navigate'> = {
  async run({ url, observe = true, tab }, context) {
    const { settings } = context;
    const word = url.trim().toLowerCase();
    const budget = observe ? viewBudgetOf(settings) : undefined;
    // For a web address nothing is awaited, so that calls reach their tab in the order that they were made.
    const address = mayBeFile(url.trim()) ? await previewAddress(url.trim(), context) : undefined;
    const params = {
      tab,
      url: isMove(word) ? word : (address ?? parseWebUrl(url)),
      budget,
      timeouts: timeoutsOf(settings),
    };
    return askBrowser(context, 'navigate', params);
  },
  present: (page, { observe = true }) => ({
    text: observe || page.downloads ? presentObservation(page) : presentPage([placeOf(page)], page, ''),
  }),
};
