/** How to tell that a browser is installed, and where it looks for native hosts. */
export interface BrowserSpec {
  name: string;
  /** `data` is under the XDG config folder, or under the variable `movedBy`. */
  linux?: { data: string; commands: string[]; movedBy?: string; snap?: string; flatpak?: string };
  /** `data` and `alsoReads` are under ~/Library/Application Support. */
  mac?: { data: string; app: string; alsoReads?: string };
  /** `folder` is under a programs folder or the local app data; `key` is under HKCU\Software. */
  windows?: { folder: string; key: string };
}

const CHROME_KEY = 'Google\\Chrome';
const EDGE_KEY = 'Microsoft\\Edge';
const movedBy = 'CHROME_CONFIG_HOME';

export const BROWSERS: BrowserSpec[] = [
  {
    name: 'Chrome',
    linux: { data: 'google-chrome', commands: ['google-chrome-stable'], movedBy, flatpak: 'com.google.Chrome' },
    mac: { data: 'Google/Chrome', app: 'Google Chrome' },
    windows: { folder: 'Google\\Chrome', key: CHROME_KEY },
  },
  {
    name: 'Chrome Beta',
    linux: { data: 'google-chrome-beta', commands: ['google-chrome-beta'], movedBy },
    mac: { data: 'Google/Chrome Beta', app: 'Google Chrome Beta' },
    windows: { folder: 'Google\\Chrome Beta', key: CHROME_KEY },
  },
  {
    name: 'Chrome Dev',
    linux: { data: 'google-chrome-unstable', commands: ['google-chrome-unstable'], movedBy },
    mac: { data: 'Google/Chrome Dev', app: 'Google Chrome Dev' },
    windows: { folder: 'Google\\Chrome Dev', key: CHROME_KEY },
  },
  {
    name: 'Chrome Canary',
    linux: { data: 'google-chrome-canary', commands: ['google-chrome-canary'], movedBy },
    mac: { data: 'Google/Chrome Canary', app: 'Google Chrome Canary' },
    windows: { folder: 'Google\\Chrome SxS', key: CHROME_KEY },
  },
  {
    name: 'Chromium',
    linux: {
      data: 'chromium',
      commands: ['chromium', 'chromium-browser'],
      movedBy,
      snap: 'chromium',
      flatpak: 'org.chromium.Chromium',
    },
    mac: { data: 'Chromium', app: 'Chromium' },
    windows: { folder: 'Chromium', key: 'Chromium' },
  },
  {
    name: 'Edge',
    linux: { data: 'microsoft-edge', commands: ['microsoft-edge-stable'], flatpak: 'com.microsoft.Edge' },
    mac: { data: 'Microsoft Edge', app: 'Microsoft Edge' },
    windows: { folder: 'Microsoft\\Edge', key: EDGE_KEY },
  },
  {
    name: 'Brave',
    linux: {
      data: 'BraveSoftware/Brave-Browser',
      commands: ['brave-browser', 'brave'],
      snap: 'brave',
      flatpak: 'com.brave.Browser',
    },
    // On macOS Brave is reported to read Chrome's folder instead of its own.
    mac: { data: 'BraveSoftware/Brave-Browser', app: 'Brave Browser', alsoReads: 'Google/Chrome' },
    windows: { folder: 'BraveSoftware\\Brave-Browser', key: CHROME_KEY },
  },
  {
    name: 'Vivaldi',
    linux: {
      data: 'vivaldi',
      commands: ['vivaldi', 'vivaldi-stable'],
      snap: 'vivaldi',
      flatpak: 'com.vivaldi.Vivaldi',
    },
    mac: { data: 'Vivaldi', app: 'Vivaldi' },
    windows: { folder: 'Vivaldi', key: CHROME_KEY },
  },
];
