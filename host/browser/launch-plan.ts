import { fail, messageOf, TabsightError } from '../../shared/failure.ts';
import type { LaunchedSetup } from '../../shared/protocol/launched-link.ts';
import { parseProxy } from '../store/proxy.ts';
import { isSecretVariable } from '../store/secret-variables.ts';
import type { SettingSpec } from '../store/setting-kinds.ts';
import { SETTING_NAMES, SETTING_TABLE, type Settings, variableOf } from '../store/setting-table.ts';
import { profileFlags } from './profile-folder.ts';
import type { Scratch } from './scratch.ts';

export type LaunchSettings = Pick<
  Settings,
  | 'home'
  | 'headed'
  | 'savedProfile'
  | 'incognito'
  | 'proxy'
  | 'proxyBypass'
  | 'allow'
  | 'viewport'
  | 'dropsDownloads'
  | 'tenancy'
>;

export const START_MS = 40_000;
export const NO_SANDBOX = "tabsight: this system does not allow the browser's sandbox, so it runs without one.";

export const VIEWPORT = { width: 1280, height: 720 };

const FLAGS = [
  '--remote-debugging-pipe',
  '--enable-unsafe-extension-debugging',
  '--silent-debugger-extension-api',
  '--no-startup-window',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-search-engine-choice-screen',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-component-extensions-with-background-pages',
  '--disable-default-apps',
  '--disable-sync',
  '--disable-breakpad',
  '--disable-backgrounding-occluded-windows',
  // Without RenderDocument a navigation within a site keeps its frame, which saves about a sixth of its time.
  '--disable-features=RenderDocument,Translate,MediaRouter,OptimizationHints,WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,AutofillServerCommunication,NetworkTimeServiceQuerying',
  '--password-store=basic',
  '--use-mock-keychain',
  `--window-size=${VIEWPORT.width},${VIEWPORT.height + 100}`,
];

/** A headless browser has no mouse, and pages hide their hover menus unless it claims one. */
const HEADLESS_FLAGS = [
  '--headless',
  '--hide-scrollbars',
  '--mute-audio',
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
];

/** Loopback, and the UDP of WebRTC, would otherwise go round a proxy. */
const FENCED_FLAGS = ['--proxy-bypass-list=<-loopback>', '--webrtc-ip-handling-policy=disable_non_proxied_udp'];

/** This process's environment, less every secret and key. */
export function environmentForChild(): NodeJS.ProcessEnv {
  const keys = SETTING_NAMES.filter((name) => (SETTING_TABLE[name] as SettingSpec).secret).map(variableOf);
  const isSecret = (name: string): boolean => isSecretVariable(name) || keys.includes(name);
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !isSecret(name.toUpperCase())));
}

/** On Linux a browser's command is a shell script. Debian's turns extensions off if it cannot find `grep`. */
const pathForBrowser = (): NodeJS.ProcessEnv =>
  process.platform === 'linux' ? { PATH: [process.env.PATH, '/usr/bin', '/bin'].filter(Boolean).join(':') } : {};

export interface LaunchPlan {
  flags: string[];
  env: NodeJS.ProcessEnv;
  setup: LaunchedSetup;
}

export async function planLaunch(settings: LaunchSettings, scratch: Scratch): Promise<LaunchPlan> {
  const proxy = settings.proxy ? parseProxy(settings.proxy) : undefined;
  const grants = { throwAway: !settings.savedProfile || settings.incognito, allow: settings.allow ?? [] };
  return {
    flags: [
      ...FLAGS,
      ...(settings.headed ? [] : HEADLESS_FLAGS),
      // So that a page is laid out alike with a window and without.
      ...(settings.headed && settings.viewport ? ['--hide-scrollbars'] : []),
      ...(await profileFlags(settings, scratch.profile)),
      ...(settings.tenancy ? [`--proxy-server=${await settings.tenancy.fence.address()}`, ...FENCED_FLAGS] : []),
      ...(proxy ? [`--proxy-server=${proxy.server}`] : []),
      ...(settings.proxyBypass ? [`--proxy-bypass-list=${settings.proxyBypass}`] : []),
    ],
    // Crash reports would go to the folder of the user's own browser, whatever the profile.
    env: { ...environmentForChild(), ...pathForBrowser(), BREAKPAD_DUMP_LOCATION: scratch.crashes },
    setup: {
      viewport: settings.viewport ?? (settings.headed ? undefined : VIEWPORT),
      headless: !settings.headed,
      proxy,
      grants,
    },
  };
}

export async function sandboxedIfPossible<T>(flags: string[], start: (flags: string[]) => Promise<T>): Promise<T> {
  if (process.getuid?.() === 0) return start([...flags, '--no-sandbox']);
  return start(flags).catch((error) => {
    if (!/sandbox/i.test(messageOf(error))) throw error;
    console.error(NO_SANDBOX);
    return start([...flags, '--no-sandbox']);
  });
}

export function explain(error: unknown, executable: string, { savedProfile }: LaunchSettings): never {
  if (error instanceof TabsightError) throw error;
  const log = messageOf(error);
  if (/X server|\$DISPLAY/.test(log))
    fail(
      'launch_failed',
      'There is no display for a window.',
      'Run it on a desktop; every command but `warm` also works with --headless.',
    );
  if (savedProfile && /ProcessSingleton|existing browser session|already in use/i.test(log)) {
    fail(
      'launch_failed',
      `The saved profile "${savedProfile}" is in use.`,
      'Close the browser that uses it, or choose another.',
    );
  }
  const cause = (/\[err\] (.*)/.exec(log)?.[1] ?? log.split('\n')[0])?.slice(0, 300);
  return fail(
    'launch_failed',
    `${executable} did not start (${cause}).`,
    'Set TABSIGHT_BROWSER to a current Chrome or Chromium.',
  );
}
