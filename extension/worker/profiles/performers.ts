import type { PROFILE_METHODS } from '../../../shared/protocol/profile-methods.ts';
import { deniedSites } from '../guard/site-rules.ts';
import type { Errand, Performers } from '../work.ts';
import { exportState } from './export-state.ts';
import { fetchPage } from './fetch-page.ts';
import { importState } from './import-state.ts';
import { readAside } from './read-aside.ts';
import { showWindow } from './show-window.ts';

export const PROFILE_PERFORMERS: Performers<keyof typeof PROFILE_METHODS, Errand> = {
  fetchPage,
  readAside,
  deniedSites: async () => deniedSites(),
  exportState,
  importState,
  showWindow,
};
