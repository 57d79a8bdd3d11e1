import type { Browser } from 'playwright-core';
import { fail, messageOf, TabsightError } from '../../shared/failure.ts';
import type { Channel } from '../../shared/protocol/messages.ts';
import { parseProxy } from '../store/proxy.ts';
import { type Settings, variableOf } from '../store/setting-table.ts';
import { findBrowser } from './find-browser.ts';
import { profileFlags } from './profile-folder.ts';
import { makeScratch } from './scratch.ts';
import { workerLink } from './worker-link.ts';

const VIEWPORT = { width: 1280, height: 720 };

const FLAGS = [
  // The browser exits when this pipe closes, so none is left behind even if this process is killed.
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

/**
 * Playwright gets no browser context, so it attaches to no page: it neither answers dialogs nor fakes focus,
 * and the extension meets the same conditions as in the user's browser.
 */
async function start(executablePath: string, flags: string[], crashes: string): Promise<Browser> {
  // Crash reports would go to the folder of the user's own browser, whatever the profile.
  const env = { ...process.env, BREAKPAD_DUMP_LOCATION: crashes, [variableOf('proxy')]: undefined };
  const { chromium } = await import('playwright-core');
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  const launch = (args: string[]): Promise<Browser> =>
    chromium.launch({ executablePath, args, env, ignoreDefaultArgs: true, timeout: 40_000, ...signals });
  if (process.getuid?.() === 0) return launch([...flags, '--no-sandbox']);
  return launch(flags).catch((error) => {
    if (!/sandbox/i.test(messageOf(error))) throw error;
    console.error("tabsight: this system does not allow the browser's sandbox, so it runs without one.");
    return launch([...flags, '--no-sandbox']);
  });
}

function explain(error: unknown, executable: string, { savedProfile }: Settings): never {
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

/** Starts a browser with the extension in it. Closing the channel ends the browser. */
export async function launchBrowser(settings: Settings): Promise<Channel> {
  const executable = await findBrowser(settings.browser);
  const scratch = await makeScratch();
  let browser: Browser | undefined;
  const close = async (): Promise<void> => {
    await browser?.close();
    await scratch.remove();
  };
  try {
    const proxy = settings.proxy ? parseProxy(settings.proxy) : undefined;
    const flags = [
      ...FLAGS,
      ...(settings.headed ? [] : HEADLESS_FLAGS),
      ...(await profileFlags(settings, scratch.profile)),
      ...(proxy ? [`--proxy-server=${proxy.server}`] : []),
      ...(settings.proxyBypass ? [`--proxy-bypass-list=${settings.proxyBypass}`] : []),
    ];
    browser = await start(executable, flags, scratch.crashes);
    const cdp = await browser.newBrowserCDPSession();
    await cdp.send('Extensions.loadUnpacked', { path: scratch.extension });
    const grants = { throwAway: !settings.savedProfile || settings.incognito, allow: settings.allow ?? [] };
    return await workerLink(cdp, { viewport: settings.headed ? undefined : VIEWPORT, proxy, grants }, close);
  } catch (error) {
    await close();
    return explain(error, executable, settings);
  }
}
