import { describe, expect, test } from 'vitest';
import { hostPlaces } from './browsers.ts';
import { obstacles } from './obstacles.ts';
import { pretendMachine } from './pretend-machine.ts';

const MANIFEST = 'NativeMessagingHosts/app.tabsight.host.json';
const KEY = 'NativeMessagingHosts\\app.tabsight.host';

const placesOn = (platform, contents, userDataDirs) =>
  hostPlaces(pretendMachine(platform, contents), userDataDirs)
    .filter((place) => place.installed)
    .map((place) => place.key ?? place.manifest);

describe('Linux', () => {
  test('a browser on PATH counts though it has never run', () => {
    expect(placesOn('linux', { commands: ['chromium'] })).toEqual([`/home/mira/.config/chromium/${MANIFEST}`]);
  });

  test('a browser that has run counts, and a folder that another installer left does not', () => {
    const files = ['/home/mira/.config/vivaldi/Local State', '/home/mira/.config/chromium/NativeMessagingHosts/x.json'];
    expect(placesOn('linux', { files })).toEqual([`/home/mira/.config/vivaldi/${MANIFEST}`]);
  });

  test('the variables that move a data folder are followed, unless they are relative', () => {
    const commands = ['google-chrome-stable', 'brave-browser'];
    expect(placesOn('linux', { commands, env: { XDG_CONFIG_HOME: '/xdg', CHROME_CONFIG_HOME: '/chrome' } })).toEqual([
      `/chrome/google-chrome/${MANIFEST}`,
      `/xdg/BraveSoftware/Brave-Browser/${MANIFEST}`,
    ]);
    expect(placesOn('linux', { commands, env: { XDG_CONFIG_HOME: 'xdg' } })[0]).toMatch(/^\/home\/mira\/\.config\//);
  });

  test('Snap and Flatpak browsers are obstacles, not places', () => {
    const files = ['/snap/chromium/current', '/home/mira/.local/share/flatpak/app/com.brave.Browser/current'];
    const contents = { files, commands: ['chromium-browser'] };
    expect(placesOn('linux', contents)).toEqual([]);
    expect(obstacles(pretendMachine('linux', contents)).map(({ name }) => name)).toEqual([
      'Chromium (Snap)',
      'Brave (Flatpak)',
    ]);
  });

  test.each([
    [{ env: { WSL_DISTRO_NAME: 'Ubuntu' } }, ['WSL']],
    [{ files: ['/.dockerenv'] }, ['Container']],
    [{ files: ['/run/.containerenv', '/run/WSL'] }, ['Container']],
    [{}, []],
  ])('%j is recognised as %j', (contents, names) => {
    expect(obstacles(pretendMachine('linux', contents)).map(({ name }) => name)).toEqual(names);
  });
});

test("macOS: Brave is also registered in Chrome's folder", () => {
  const files = ['/Applications/Microsoft Edge.app', '/Users/mira/Applications/Brave Browser.app'];
  expect(placesOn('darwin', { files }, ['/work'])).toEqual([
    `/Users/mira/Library/Application Support/Microsoft Edge/${MANIFEST}`,
    `/Users/mira/Library/Application Support/BraveSoftware/Brave-Browser/${MANIFEST}`,
    `/Users/mira/Library/Application Support/Google/Chrome/${MANIFEST}`,
    `/work/${MANIFEST}`,
  ]);
});

describe('Windows', () => {
  test("Edge has its own key, and Vivaldi reads Chrome's", () => {
    const env = { 'PROGRAMFILES(X86)': 'C:\\x86' };
    const files = ['C:\\x86\\Microsoft\\Edge\\Application', 'C:\\Users\\Mira\\AppData\\Local\\Vivaldi\\Application'];
    expect(placesOn('win32', { env, files })).toEqual([
      `HKCU\\Software\\Microsoft\\Edge\\${KEY}`,
      `HKCU\\Software\\Google\\Chrome\\${KEY}`,
    ]);
  });

  test('a custom data folder is served by the registry', () => {
    expect(hostPlaces(pretendMachine('win32'), ['D:\\data']).at(-1)).toMatchObject({
      key: `HKCU\\Software\\Google\\Chrome\\${KEY}`,
      manifest: 'C:\\Users\\Mira\\.tabsight\\bin\\app.tabsight.host.json',
    });
  });
});
