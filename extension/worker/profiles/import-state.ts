import { fail } from '../../../shared/failure.ts';
import type { StorageState, StoredCookie, StoredOrigin } from '../../../shared/storage-state.ts';
import { command, type Errand, type Page } from '../work.ts';
import { evaluate } from './evaluate.ts';
import { atOrigin } from './origins.ts';
import { withSpareTab } from './spare-tab.ts';

function rejected(what: string): never {
  return fail('bad_settings', `The browser refused ${what} in the storage state.`, 'Mend it or take it out.');
}

async function setCookie(page: Page, stored: StoredCookie): Promise<void> {
  const { partitionKey: topLevelSite, _crHasCrossSiteAncestor: hasCrossSiteAncestor = true, ...cookie } = stored;
  const partitionKey = topLevelSite ? { topLevelSite, hasCrossSiteAncestor } : undefined;
  const answer = await command(page, 'Network.setCookie', { ...cookie, partitionKey }).catch(() => undefined);
  page.signal.throwIfAborted();
  if (!answer?.success) rejected(`the cookie ${JSON.stringify(cookie.name)} of ${cookie.domain}`);
}

function writeLocalStorage(items: StoredOrigin['localStorage']): boolean {
  for (const { name, value } of items) localStorage.setItem(name, value);
  return true;
}

export async function importState(errand: Errand, { cookies, origins }: StorageState): Promise<null> {
  if (errand.link.kind !== 'launched')
    fail('not_allowed', "A storage state is never loaded into the user's own browser.", 'Use --headless.');
  await withSpareTab(errand, async (page) => {
    for (const cookie of cookies) await setCookie(page, cookie);
    for (const { origin, localStorage: items } of origins) {
      const written = await atOrigin(page, new URL(origin).origin, () => evaluate(page, writeLocalStorage, items));
      if (!written) rejected(`the origin ${origin}`);
    }
  });
  return null;
}
