import { text } from 'node:stream/consumers';
import { Command, Option } from 'commander';
import { fail } from '../../../shared/failure.ts';
import { SETTING_TABLE } from '../../store/setting-table.ts';
import { print } from '../output.ts';
import { addSettingFlags, settingsOf } from '../with-session.ts';

const PROVIDERS = 'ollama, openai (any compatible endpoint), anthropic or none';

function providerNamed(name: string): string {
  const { data } = SETTING_TABLE.llmProvider.schema.safeParse(name);
  return (
    data ??
    fail('invalid_argument', `--provider is ${JSON.stringify(name)}, which is not a provider.`, `Give ${PROVIDERS}.`)
  );
}

export const configureCommand = (): Command =>
  addSettingFlags(
    new Command('configure')
      .description('Choose a model, store its key or pull it, and try it')
      .option('--provider <name>', PROVIDERS, providerNamed)
      .option('--model <name>', "The provider's model")
      .option('--url <url>', "The provider's address")
      .option('--key-stdin', 'Read the API key from standard input, and store it')
      .option('--missing-only', 'Keep what is set; ask for, or pull, only what is missing')
      .addOption(
        new Option('--check', 'Try the model of the present settings, and change nothing').conflicts([
          'provider',
          'model',
          'url',
          'keyStdin',
          'missingOnly',
        ]),
      ),
  ).action(async (flags: { check?: boolean; keyStdin?: boolean }, command: Command) => {
    const { check, configure } = await import('../../setup/configure/configure.ts');
    if (flags.check) return check(await settingsOf(command), print);
    const { terminal } = await import('../../setup/configure/dialogue.ts');
    const key = flags.keyStdin ? await text(process.stdin) : undefined;
    const canAsk = process.stdin.isTTY && process.stdout.isTTY && !flags.keyStdin;
    await configure({ ...command.optsWithGlobals(), key }, print, canAsk ? terminal : undefined);
  });
