import { type Command, Option } from 'commander';
import type { Settings } from '../../store/setting-table.ts';
import { hasDisplay, isCi } from '../../store/surroundings.ts';
import { appOptions, type StartOptions } from '../../tester/app/options.ts';
import type { AppOptions } from '../../tester/app/start.ts';
import { print } from '../output.ts';
import { addSettingFlags } from '../with-session.ts';

export interface RunFlags extends StartOptions {
  startStdio?: true | 'inherit' | 'pipe' | 'ignore';
  json?: boolean;
  junit?: string;
  updateBaselines?: boolean;
}

export const NO_DISPLAY_NOTICE = 'There is no display, so the browser is headless.';

/** The flags of every command that runs a test. */
export const addRunFlags = (command: Command): Command =>
  addSettingFlags(
    command
      .option('--start <command>', 'Run the app with this shell command; all that it starts ends with the run')
      .option('--wait-for <url|port>', 'What answers once the app is ready; by default the port of the start address')
      .option('--start-timeout <time>', 'How long the app may take to answer (default: 60s)')
      .addOption(
        new Option(
          '--start-stdio [mode]',
          "Show the app's output on stderr; otherwise only its end, if the app fails",
        ).choices(['inherit', 'pipe', 'ignore']),
      )
      .option('--json', 'Print the result as one line of JSON')
      .option('--junit <file>', 'Write the result as JUnit XML'),
  );

export function appOf(flags: RunFlags, url?: string): AppOptions | undefined {
  const app = appOptions(flags, url);
  const shown = flags.startStdio && flags.startStdio !== 'ignore';
  const onOutput = shown ? (text: string): void => void process.stderr.write(text) : undefined;
  return app && { ...app, onOutput, onNotice: (text) => print(text, process.stderr) };
}

export const lacksDisplay = ({ headless, headed }: Settings): boolean =>
  !headless && !headed && !isCi() && !hasDisplay();
