import { Command } from 'commander';
import { hasCode } from '../../../shared/failure.ts';
import { parseWebUrl } from '../../../shared/urls.ts';
import { LONGEST_WAIT_MS } from '../../../shared/waiting.ts';
import { print } from '../output.ts';
import { addSettingFlags, settingsOf, withSession } from '../with-session.ts';

const DEFAULT_PROFILE = 'default';

export const warmCommand = (): Command =>
  addSettingFlags(
    new Command('warm')
      .description(
        `Open a window to sign in, and keep its cookies in a saved profile ("${DEFAULT_PROFILE}" unless named)`,
      )
      .argument('<url>', 'The page to sign in on'),
  ).action(async (typed: string, _flags: unknown, command: Command) => {
    const url = parseWebUrl(typed);
    const loaded = await settingsOf(command);
    const savedProfile = loaded.savedProfile ?? DEFAULT_PROFILE;
    const settings = { ...loaded, savedProfile, headed: true, headless: false, incognito: false, cdpUrl: undefined };
    let shown = false;
    const onProgress = (): void => {
      shown = true;
      print('Sign in, then close the window or press Ctrl-C.');
    };
    await withSession(settings, { clientName: 'command line', record: 'ignore' }, async (session) => {
      await session.request('showWindow', { url }, LONGEST_WAIT_MS, { onProgress }).catch((error) => {
        // Ctrl-C and quitting the browser both end the link.
        if (!shown || !hasCode(error, 'disconnected')) throw error;
      });
      print(
        `Use this sign-in with --saved-profile ${savedProfile.includes(' ') ? `"${savedProfile}"` : savedProfile}.`,
      );
    });
  });
