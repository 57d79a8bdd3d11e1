import { Command } from 'commander';
import { resolveRunId } from '../../runs/ids.ts';
import { runsFolder } from '../../runs/store.ts';
import { END_SIGNALS } from '../../store/processes.ts';
import { SETTING_TABLE } from '../../store/setting-table.ts';
import { parsePort } from '../flag-values.ts';
import { print } from '../output.ts';
import { addStoreFlags } from '../run-flags.ts';
import { settingsOf } from '../with-session.ts';

const USUAL_PORT = 4567;

interface Flags {
  open?: boolean;
  port?: number;
  run?: string;
}

async function view({ open, port, run }: Flags, command: Command): Promise<void> {
  const settings = await settingsOf(command);
  const query = run === undefined ? '' : `?run=${await resolveRunId(settings, run)}`;
  const { addressOf, launchViewer, openAddress } = await import('../../viewer/index.ts');
  const viewer = await launchViewer(settings, { chosen: port, usual: USUAL_PORT });
  const address = addressOf(viewer) + query;
  const say = (text: string): void => print(text, process.stderr);
  if (viewer.started) {
    for (const signal of END_SIGNALS) process.on(signal, () => process.exit(0));
    if (port === undefined && viewer.port !== USUAL_PORT) say(`Port ${USUAL_PORT} is taken, so another is used.`);
    say(`Showing the runs in ${runsFolder(settings)}. Ctrl-C ends the viewer.`);
  } else say('A viewer of these runs is already running.');
  print(address);
  if (open && !(await openAddress(address))) say('No browser could be opened. Open the address yourself.');
}

export const viewerCommand = (): Command =>
  addStoreFlags(
    new Command('viewer')
      .description('Watch recorded and live runs in a browser, and comment on them')
      .option('--open', 'Open it in your browser')
      .option('--port <number>', `The port on 127.0.0.1; 0 is any that is free (default: ${USUAL_PORT})`, parsePort)
      .option('--run <id>', 'Go straight to this run: its id, the start of its id, or last'),
  )
    .option('--memory-folder <folder>', SETTING_TABLE.memoryFolder.description)
    .action(view);
