import { takeSnapshot } from '../../extract/snapshot.ts';
import { deadlineFor } from '../handler.ts';
import { jsonHandler } from '../inspection/json-handler.ts';

export const analyzePage = jsonHandler<'browser_analyze_page'>(async (args, context, budget) => {
  const [snapshot, { mapPage }, { fitMap }] = await Promise.all([
    takeSnapshot(context.session, { tab: args.tab }, deadlineFor(context.settings), context),
    import('../../extract/maps/page-map.ts'),
    import('../../extract/maps/fit-map.ts'),
  ]);
  const map = await mapPage(snapshot, args, context);
  return budget ? fitMap(map, budget) : map;
});
