import type { PROFILE_TOOLS } from '../../../shared/tools/profiles.ts';
import type { Handlers } from '../handler.ts';
import { saveCookies } from './save-cookies.ts';
import { search } from './search.ts';

export const PROFILE_HANDLERS: Handlers<(typeof PROFILE_TOOLS)[number]['name']> = {
  browser_search: search,
  browser_save_cookies: saveCookies,
};
