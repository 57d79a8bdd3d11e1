import { join } from 'node:path';
import type { StorageState } from '../../../shared/storage-state.ts';
import { allowedPath } from '../../store/allowed-paths.ts';
import { saveFile } from '../../store/saved-files.ts';
import { askBrowser, type Handler, presentJson } from '../handler.ts';

export const saveCookies: Handler<'browser_save_cookies'> = {
  async run({ saveTo }, context) {
    const { settings } = context;
    // Not the working folder by default, from where sign-ins would soon be committed.
    const path = await allowedPath(saveTo ?? join(settings.home, 'files', 'storage-state.json'), settings);
    const encoded = await askBrowser(context, 'exportState', {});
    const state: StorageState = JSON.parse(decodeURIComponent(encoded));
    const saved = await saveFile(path, JSON.stringify(state, null, 2), settings);
    return { ...saved, cookies: state.cookies.length, origins: state.origins.length };
  },
  present: presentJson,
};
