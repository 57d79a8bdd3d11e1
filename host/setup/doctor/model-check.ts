import { modelFor } from '../../models/choose.ts';
import { describeModel } from '../../models/trial.ts';
import type { Settings } from '../../store/setting-table.ts';
import { type Finding, ok, tested } from './finding.ts';

const CHECK = 'Model';

/** Asks the model nothing, which could take a minute or cost money. */
export const checkModel = (settings: Settings): Promise<Finding> =>
  tested(CHECK, 'Run `tabsight configure`.', async () => {
    const model = await modelFor(settings);
    if (!model) return ok(CHECK, 'none, which most tools do not need; `tabsight configure` sets one up');
    return ok(CHECK, `${describeModel(model)}; \`tabsight configure --check\` tries it`);
  });
