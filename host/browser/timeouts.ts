import type { Timeouts } from '../../shared/protocol/methods.ts';
import type { Settings } from '../store/setting-table.ts';

export const timeoutsOf = (settings: Settings): Timeouts => ({
  navigation: settings.navigationTimeout,
  action: settings.actionTimeout,
});
