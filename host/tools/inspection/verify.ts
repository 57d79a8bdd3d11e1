import { askBrowser, type Handler } from '../handler.ts';

export const verify: Handler<'browser_verify'> = {
  run: ({ tab, ...step }, context) => askBrowser(context, 'verify', { tab, step }),
  present({ tab, ref, obstacle, notes }) {
    const lead = obstacle ? `would_fail ${obstacle.code}: ${obstacle.message} ${obstacle.next}` : 'would_work';
    const header = [lead, `tab ${tab}`, ...(ref ? [`target @${ref}`] : []), ...notes].join(' | ');
    return { text: obstacle?.evidence ? `${header}\nuntrusted page text:\n${obstacle.evidence}` : header };
  },
};
