import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { isDeepStrictEqual } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { EXTENSION_ID, NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { readText } from '../store/files.ts';
import type { HostPlace } from './browsers.ts';
import { attempt, makeFolderFor } from './changing.ts';
import { readKey, removeKey, setKey } from './registry.ts';

type Place = Pick<HostPlace, 'manifest' | 'key'>;

export const EXTENSION_ORIGIN = `chrome-extension://${EXTENSION_ID}/`;

const hostManifest = (launcher: string): Record<string, unknown> => ({
  name: NATIVE_HOST_NAME,
  description: 'Connects the Tabsight extension to MCP clients on this computer',
  path: launcher,
  type: 'stdio',
  allowed_origins: [EXTENSION_ORIGIN],
});

/** Tells a browser where the host is. Returns the folders that it had to make. */
export function register({ manifest, key }: Place, launcher: string): Promise<string[]> {
  return attempt(`register the host in ${key ?? manifest}`, async () => {
    const folders = await makeFolderFor(manifest);
    await writeFileAtomic(manifest, `${JSON.stringify(hostManifest(launcher), null, 2)}\n`);
    if (key) await setKey(key, manifest);
    return folders;
  });
}

/** Returns whether there was anything to remove. The manifest that a key names goes with the launchers. */
export function unregister({ manifest, key }: Place): Promise<boolean> {
  return attempt(`remove ${key ?? manifest}`, async () => {
    const present = key ? (await readKey(key)) !== undefined : existsSync(manifest);
    if (present) await (key ? removeKey(key) : rm(manifest));
    return present;
  });
}

/** Why the browser would not find `launcher` through this place, if it would not. */
export async function registrationFault({ manifest, key }: Place, launcher: string): Promise<string | undefined> {
  if (key && (await readKey(key)) !== manifest) return `The registry key ${key} does not name ${manifest}.`;
  const text = await readText(manifest);
  if (text === undefined) return `${manifest} is missing.`;
  let found: Record<string, unknown>;
  try {
    found = { ...JSON.parse(text) };
  } catch {
    return `${manifest} is not JSON.`;
  }
  const wanted = hostManifest(launcher);
  const wrong = ['name', 'path', 'type', 'allowed_origins'].find(
    (each) => !isDeepStrictEqual(found[each], wanted[each]),
  );
  return wrong && `"${wrong}" in ${manifest} is not ${JSON.stringify(wanted[wrong])}.`;
}
