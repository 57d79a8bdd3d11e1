import { fail } from '../../shared/failure.ts';
import { Session } from '../browser/session.ts';
import type { SettingOptions } from '../store/settings.ts';
import { closePreview } from '../tools/preview.ts';
import { withOptions } from './arguments.ts';
import { type BrowserSession, handleOn, type Injected, inside } from './handle.ts';
import type { Result } from './result.ts';
import { settingsFor } from './settings-for.ts';
import { placeOf } from './status.ts';
import { attempt, type StepOptions, step } from './step.ts';

/** Any setting, and what a client injects. */
export interface OpenOptions extends SettingOptions, Injected, StepOptions {}

export interface LaunchOptions extends Omit<OpenOptions, 'profile'> {
  /** True by default. */
  headless?: boolean;
  /** The name under which the browser's profile is kept. Without one it is thrown away. */
  profile?: string;
}

export interface AttachOptions extends OpenOptions {
  /** A label for the hosted service, which `status` gives back. */
  provider?: string;
}

export interface Opened {
  session: BrowserSession;
  /** Of the session's current tab; `about:blank` while it has none. */
  url: string;
  title: string;
}

type Plan = OpenOptions & Pick<BrowserSession, 'kind' | 'provider'>;

async function release(handle: BrowserSession): Promise<void> {
  const { session } = inside(handle);
  await closePreview(session);
  await session.close();
}

async function open({ kind, provider, model, diagnostics, signal, ...given }: Plan, url?: string): Promise<Opened> {
  const settings = await settingsFor(kind, given);
  const keepable = new Session(settings, { clientName: 'library', keepable: true, orLaunch: false });
  const session = handleOn(settings, { kind, provider, model, diagnostics }, keepable);
  const held = inside(session);
  try {
    if (url !== undefined) await held.dispatch('browser_navigate', { url, observe: false }, { signal });
    const place = await placeOf({ ...held, signal });
    return { session, url: place.url, title: place.title };
  } catch (error) {
    await release(session);
    throw error;
  }
}

/** Connects to the user's own browser. */
export function connect(options?: OpenOptions): Promise<Result<Opened>> {
  return attempt('connect', options, () => open({ ...options, kind: 'connected' }));
}

/** Starts a browser, with no window unless `headless` is false, and opens `url` in it. */
export function launch(url?: string, options?: LaunchOptions): Promise<Result<Opened>>;
export function launch(options: LaunchOptions): Promise<Result<Opened>>;
export function launch(first?: string | LaunchOptions, second?: LaunchOptions): Promise<Result<Opened>> {
  const [url, options] = withOptions<string, LaunchOptions>(first, second);
  return attempt('launch', options, () => {
    const { profile, savedProfile = profile, headless = true, ...rest } = options ?? {};
    return open({ headed: !headless, ...rest, headless, savedProfile, kind: 'launched' }, url);
  });
}

/** Attaches to a browser that another program started, by its debugging address. */
export function attach(cdpUrl: string, options?: AttachOptions): Promise<Result<Opened>> {
  return attempt('attach', options, () => {
    if (typeof cdpUrl !== 'string' || !cdpUrl.trim()) {
      fail('invalid_argument', 'attach needs a debugging address.', 'Give one such as http://127.0.0.1:9222.');
    }
    if (typeof (options?.provider ?? '') !== 'string')
      fail('invalid_argument', 'provider is not a text.', "Give a label such as 'my-grid', or leave it out.");
    return open({ ...options, cdpUrl, kind: 'attached' });
  });
}

/** Ends a launched browser, and only disconnects from any other. Closing twice does no harm. */
export function close(session: BrowserSession, options?: StepOptions): Promise<Result> {
  return step('close', session, options, () => release(session).then(() => ({})));
}
