import { mkdir, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { resolveRunId } from '../../runs/ids.ts';
import { outPath } from '../../runs/out-path.ts';
import { print, sizeText } from '../output.ts';
import { addStoreFlags, RUN_ID } from '../run-flags.ts';
import { settingsOf } from '../with-session.ts';

export const exportCommand = (): Command =>
  addStoreFlags(
    new Command('export')
      .description('Write a run as one zip, without its cookies and storage')
      .argument('<id>', RUN_ID)
      .option('--out <path>', 'The file, or a folder for it (default: <id>.zip here)')
      .option('--json', 'Print JSON'),
  ).action(async (given: string, { out = './', json }: { out?: string; json?: boolean }, command: Command) => {
    const settings = await settingsOf(command);
    const id = await resolveRunId(settings, given);
    const { exportRun } = await import('../../runs/export.ts');
    const { saveStream } = await import('../../runs/save-stream.ts');
    const path = await outPath(out, `${id}.zip`);
    // If this fails, so does the writing, which says why.
    await mkdir(dirname(path), { recursive: true }).catch(() => {});
    await saveStream(path, await exportRun(settings, id));
    const { size: bytes } = await stat(path);
    print(json ? JSON.stringify({ id, path, bytes }) : `Wrote ${path}, ${sizeText(bytes)}.`);
  });
