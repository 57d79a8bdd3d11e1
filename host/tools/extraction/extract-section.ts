import { LIMITS } from '../../../shared/limits.ts';
import type { PageSection } from '../../../shared/page-map.ts';
import { REF } from '../../../shared/tools/spec.ts';
import type { SectionRequest } from '../../extract/maps/section.ts';
import { takeSnapshot } from '../../extract/snapshot.ts';
import { contentBudgetOf, deadlineFor, type Handler, presentJson, type ToolContext } from '../handler.ts';

async function read(request: SectionRequest & { tab?: number }, context: ToolContext): Promise<PageSection> {
  const ref = REF.exec(request.section.trim())?.[0];
  const [snapshot, { readSection }] = await Promise.all([
    takeSnapshot(context.session, { tab: request.tab, ref }, deadlineFor(context.settings), context),
    import('../../extract/maps/section.ts'),
  ]);
  return readSection(snapshot, request);
}

export const extractSection: Handler<'browser_extract_section'> = {
  run(args, context) {
    const maxChars = contentBudgetOf(context.settings, args.maxChars);
    return read({ ...args, maxChars, maxTokens: LIMITS.contentTokens }, context);
  },
  present: presentJson,
  async whole({ section, tab, saveTo = '' }, context) {
    const whole = await read({ section, tab }, context);
    return /\.json$/i.test(saveTo) ? JSON.stringify(whole, null, 2) : whole.content;
  },
};
