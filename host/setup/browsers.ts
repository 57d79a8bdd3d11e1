import { posix, win32 } from 'node:path';
import { NATIVE_HOST_NAME } from '../../shared/identity.ts';
import { BROWSERS, type BrowserSpec } from './browser-table.ts';
import { layoutOf } from './layout.ts';
import { appSettings, inHome, localAppData, type Machine, pathIn } from './machine.ts';

/** One place where a browser looks for the native host. */
export interface HostPlace {
  browser: string;
  installed: boolean;
  manifest: string;
  /** On Windows, the registry key that must name the manifest. */
  key?: string;
}

const manifestIn = (data: string): string => posix.join(data, 'NativeMessagingHosts', `${NATIVE_HOST_NAME}.json`);

const hasSnap = (machine: Machine, { linux }: BrowserSpec): boolean =>
  linux?.snap !== undefined && machine.exists(`/snap/${linux.snap}/current`);

function hasFlatpak(machine: Machine, { linux }: BrowserSpec): boolean {
  const stores = ['/var/lib', pathIn(machine, 'XDG_DATA_HOME') ?? inHome(machine, '.local', 'share')];
  return stores.some((store) => linux?.flatpak && machine.exists(`${store}/flatpak/app/${linux.flatpak}`));
}

/** Other programs drop their own host manifests in every browser's folder, so only this file shows a real one. */
const hasRun = (machine: Machine, data: string): boolean => machine.exists(posix.join(data, 'Local State'));

function onLinux(machine: Machine, spec: BrowserSpec): HostPlace[] {
  if (!spec.linux) return [];
  const { commands, movedBy } = spec.linux;
  const data = posix.join((movedBy && pathIn(machine, movedBy)) ?? appSettings(machine), spec.linux.data);
  // Where the Snap is installed, the command on PATH is the Snap or a wrapper round it.
  const installed = hasRun(machine, data) || (!hasSnap(machine, spec) && commands.some(machine.onPath));
  return [{ browser: spec.name, installed, manifest: manifestIn(data) }];
}

function onMac(machine: Machine, { name, mac }: BrowserSpec): HostPlace[] {
  if (!mac) return [];
  const inSupport = (folder: string): string => posix.join(appSettings(machine), folder);
  const apps = ['/Applications', inHome(machine, 'Applications')].map((folder) => `${folder}/${mac.app}.app`);
  const installed = hasRun(machine, inSupport(mac.data)) || apps.some(machine.exists);
  const folders = mac.alsoReads ? [mac.data, mac.alsoReads] : [mac.data];
  return folders.map((folder) => ({ browser: name, installed, manifest: manifestIn(inSupport(folder)) }));
}

function onWindows(machine: Machine, { name, windows }: BrowserSpec): HostPlace[] {
  if (!windows) return [];
  const roots = [localAppData(machine), pathIn(machine, 'PROGRAMFILES'), pathIn(machine, 'PROGRAMFILES(X86)')];
  const installed = roots.some((root) => root && machine.exists(win32.join(root, windows.folder)));
  const key = `HKCU\\Software\\${windows.key}\\NativeMessagingHosts\\${NATIVE_HOST_NAME}`;
  return [{ browser: name, installed, manifest: layoutOf(machine).windowsManifest, key }];
}

/** The places of every known browser, installed or not, and of the browsers that run with `userDataDirs`. */
export function hostPlaces(machine: Machine, userDataDirs: string[] = []): HostPlace[] {
  const placesOf = machine.platform === 'win32' ? onWindows : machine.platform === 'darwin' ? onMac : onLinux;
  const known = BROWSERS.flatMap((spec) => placesOf(machine, spec));
  const custom = userDataDirs.map((folder) => ({
    browser: `the browser in ${folder}`,
    installed: true,
    // Windows browsers ask the registry whatever their data folder, and all of them fall back on Chrome's key.
    ...(known[0]?.key ? { manifest: known[0].manifest, key: known[0].key } : { manifest: manifestIn(folder) }),
  }));
  return [...known, ...custom];
}

/** The installed browsers whose sandbox keeps them from starting a native host. */
export function confinedBrowsers(machine: Machine): string[] {
  return BROWSERS.flatMap((spec) => [
    ...(hasSnap(machine, spec) ? [`${spec.name} (Snap)`] : []),
    ...(hasFlatpak(machine, spec) ? [`${spec.name} (Flatpak)`] : []),
  ]);
}
