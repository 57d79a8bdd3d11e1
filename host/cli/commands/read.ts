import { Command, Option } from 'commander';
import { getContent } from '../../../shared/tools/browse.ts';
import { parseArguments } from '../../../shared/tools/schema.ts';
import { readWhole } from '../../tools/get-content.ts';
import { navigate } from '../../tools/navigate.ts';
import { print } from '../output.ts';
import { addSettingFlags, HEADLESS_NOTICE, launchedUnasked, settingsOf, withSession } from '../with-session.ts';

interface Flags {
  format: string;
  scope: string;
  json?: boolean;
}

export const readCommand = (): Command =>
  addSettingFlags(
    new Command('read')
      .description('Print a page as Markdown, from your browser or, if none is connected, a headless one')
      .argument('<url>', 'The page to read')
      .addOption(
        new Option('--format <format>', 'What to print')
          .choices(getContent.input.shape.format.unwrap().options)
          .default('markdown'),
      )
      .addOption(
        new Option('--scope <scope>', 'The main content or the whole page').choices(['main', 'page']).default('main'),
      )
      .option('--json', 'Print the content with its URL, title, author and date as JSON'),
  ).action(async (url: string, { format, scope, json }: Flags, command: Command) => {
    const settings = await settingsOf(command);
    await withSession(settings, { clientName: 'command line', orLaunch: true }, async (session) => {
      await navigate.run({ url, observe: false }, { session, settings });
      if (launchedUnasked(session, settings)) console.error(HEADLESS_NOTICE);
      const page = await readWhole(
        { ...parseArguments(getContent, { format, scope }), tab: undefined },
        { session, settings },
      );
      if (page.note && !json) print(`Note: ${page.note}.`, process.stderr);
      print(json ? JSON.stringify(page) : page.content);
    });
  });
