import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Loads an extension with a page that sites may frame, as a password manager's menu is, and gives that page's address. */
export async function withManager({ home, browser }, use: (menu: string) => Promise<void>) {
  const path = join(home.path, 'manager');
  const resources = [{ resources: ['menu.html'], matches: ['<all_urls>'] }];
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, 'menu.html'), 'Saved logins');
  writeFileSync(
    join(path, 'manifest.json'),
    JSON.stringify({ manifest_version: 3, name: 'Manager', version: '1', web_accessible_resources: resources }),
  );
  const { id } = await browser.devtools.send('Extensions.loadUnpacked', { path });
  await use(`chrome-extension://${id}/menu.html`).finally(() => browser.devtools.send('Extensions.uninstall', { id }));
}
