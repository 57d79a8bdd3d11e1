import { parseWebUrl } from '../../shared/urls.ts';
import { timeoutsOf } from '../browser/timeouts.ts';
import { askBrowser, type Handler } from './handler.ts';
import { placeOf, quoteTitle } from './present.ts';
import { mayBeFile, previewAddress } from './preview.ts';

export const tabs: Handler<'browser_tabs'> = {
  async run({ action = 'list', url = 'about:blank', tab }, context) {
    const { settings } = context;
    if (action === 'new') {
      const address = mayBeFile(url.trim()) ? await previewAddress(url.trim(), context) : parseWebUrl(url);
      const params = { newTab: true, url: address, timeouts: timeoutsOf(settings) };
      await askBrowser(context, 'navigate', params);
    }
    return askBrowser(context, 'tabs', { action: action === 'new' ? 'list' : action, tab });
  },
  present({ link, profile, browser, current, tabs: open }) {
    const where =
      link === 'native' ? `${browser}, profile ${JSON.stringify(profile)}, native link` : `${browser}, ${link}`;
    if (!open.length) return { text: `no tabs | ${where}` };
    const lines = open.map((page) => `${placeOf(page)} | ${quoteTitle(page.title)}${page.lent ? ' | lent' : ''}`);
    return { text: [`${open.length} open, current tab ${current} | ${where}`, 'untrusted tabs:', ...lines].join('\n') };
  },
};
