import { readdir } from 'node:fs/promises';
import { Command } from 'commander';
import { fail, messageOf } from '../../../shared/failure.ts';
import { copyExtension } from '../../browser/extension-copy.ts';
import { expandPath } from '../../store/places.ts';
import { print } from '../output.ts';

export const extensionCommand = (): Command =>
  new Command('extension')
    .description('Write the copy of the extension that a remote browser needs before Tabsight can attach to it')
    .argument('<folder>', 'A new or empty folder')
    .action(async (given: string) => {
      const folder = expandPath(given);
      const next = 'Name a new or empty folder that you may write to.';
      if ((await readdir(folder).catch(() => [])).length) fail('save_failed', `${folder} is not empty.`, next);
      await copyExtension(folder).catch((error) =>
        fail('save_failed', `${folder} could not be written (${messageOf(error)}).`, next),
      );
      print(folder);
    });
