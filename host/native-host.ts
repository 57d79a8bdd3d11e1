/** What Chrome starts when the extension connects. Its stdout is the native port, so nothing else may write there. */
import { join } from 'node:path';
import { hasCode } from '../shared/failure.ts';
import { runHub } from './bridge/hub.ts';
import { nativePort } from './bridge/native-port.ts';
import { openLog } from './store/log.ts';
import { distFolder, hostLogFile, hubsFolder } from './store/places.ts';
import { END_SIGNALS } from './store/processes.ts';

function crash(error: unknown): never {
  // The browser may close before it has said hello, which is no fault.
  if (hasCode(error, 'disconnected')) process.exit(0);
  openLog(hostLogFile())('crashed', { error: error instanceof Error ? error.stack : String(error) });
  process.exit(1);
}

process.on('uncaughtException', crash);
for (const signal of END_SIGNALS) process.on(signal, () => process.stdin.destroy(new Error(signal)));

const options = { folder: hubsFolder(), logFile: hostLogFile(), runnerScript: join(distFolder(), 'popup-runner.js') };
await runHub(nativePort(process.stdin, process.stdout), options).catch(crash);
process.exit(0);
