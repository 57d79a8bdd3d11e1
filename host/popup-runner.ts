/** The native host's child that does the popup's work: `popup-runner.js HUB`, where HUB is the id of the hub. */
import { ownHello } from '../shared/protocol/handshake.ts';
import { Peer } from '../shared/protocol/peer.ts';
import { forkChannel } from './bridge/runner-process.ts';
import { serveRunner } from './runner/serve.ts';
import { openLog } from './store/log.ts';
import { hostLogFile } from './store/places.ts';

process.on('uncaughtException', (error) => {
  openLog(hostLogFile())('runner crashed', { error: error.stack });
  process.exit(1);
});

if (!process.connected) process.exit(0);
new Peer(forkChannel(process), {
  hello: ownHello(),
  onRequest: (request, options) => serveRunner(process.argv[2] ?? '', request, options),
  onClose: () => process.exit(0),
});
