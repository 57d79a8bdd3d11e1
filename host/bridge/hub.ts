import { once } from 'node:events';
import { fail, TabsightError, toFailure } from '../../shared/failure.ts';
import { VERSION } from '../../shared/identity.ts';
import { mismatch, ownHello } from '../../shared/protocol/handshake.ts';
import type { BrowserIdentity, Channel, LinkEvent, Request } from '../../shared/protocol/messages.ts';
import { HUB_STATUS, type HubStatus } from '../../shared/protocol/methods.ts';
import { type CallOptions, Peer } from '../../shared/protocol/peer.ts';
import { RUNNER_PREFIX } from '../../shared/runner.ts';
import { Queue } from '../../shared/waiting.ts';
import { openLog } from '../store/log.ts';
import { newHubPlace, removeHubRecord, writeHubRecord } from './hub-records.ts';
import { listen } from './listen.ts';
import { RunnerProcess } from './runner-process.ts';

export interface HubOptions {
  /** Where clients look for hubs. */
  folder: string;
  logFile: string;
  /** What is forked to do the popup's work. */
  runnerScript: string;
}

/** Relays between one browser profile and any number of clients, until the link to the browser closes. */
export async function runHub(link: Channel, { folder, logFile, runnerScript }: HubOptions): Promise<void> {
  const log = openLog(logFile);
  /** Each connected client, with the sessions that it has spoken for. */
  const clients = new Map<Peer, Set<string>>();
  const status = (): HubStatus => ({ version: VERSION, clients: clients.size, logFile });
  const ended = new AbortController();
  const recordWrites = new Queue();
  const placing = newHubPlace(folder);
  const runner = placing.then(({ id }) => new RunnerProcess(runnerScript, [id], log));
  let identity: BrowserIdentity = { profile: '', browser: '' };

  const advertise = (): Promise<void> =>
    recordWrites.run(async () =>
      writeHubRecord(folder, { version: 1, ...(await placing), pid: process.pid, ...identity }),
    );

  function spread(event: LinkEvent): void {
    if (event.name === 'identity') {
      identity = event.identity;
      advertise().catch((error) => log('record not written', { error: String(error) }));
    }
    for (const [client, sessions] of clients)
      if (!('session' in event) || sessions.has(event.session)) client.emit(event);
  }

  const extension = new Peer(link, {
    hello: ownHello(),
    onEvent: spread,
    onClose: () => ended.abort(),
    async onRequest(request, options) {
      if (request.method === HUB_STATUS) return status();
      // The only way to the runner: whatever a client asks goes to the extension.
      if (request.method.startsWith(RUNNER_PREFIX)) return (await runner).forward(request, options);
      return fail('unknown_tool', `The host has no method ${request.method}.`, 'Run `tabsight setup` again.');
    },
  });
  const theirs = await extension.greeted;
  const problem = mismatch(theirs, 'extension');
  identity = theirs.identity ?? identity;

  async function relay(request: Request, options: CallOptions): Promise<unknown> {
    if (problem) throw new TabsightError(problem);
    if (request.method === HUB_STATUS) return status();
    const started = Date.now();
    const done = (outcome: string): void =>
      log('request', { method: request.method, client: request.client.name, outcome, ms: Date.now() - started });
    try {
      const result = await extension.forward(request, options);
      done('ok');
      return result;
    } catch (error) {
      done(toFailure(error).code);
      // The client is told by the closing of its socket, and then asks the next hub.
      if (extension.closed) await new Promise(() => {});
      throw error;
    }
  }

  const place = await placing;
  const server = await listen(place, (channel) => {
    const sessions = new Set<string>();
    const client: Peer = new Peer(channel, {
      hello: ownHello(identity),
      onClose: () => clients.delete(client),
      onRequest(request, options) {
        sessions.add(request.client.session);
        return relay(request, options);
      },
    });
    clients.set(client, sessions);
  });
  await advertise();
  log('started', { version: VERSION, extension: theirs.version, ...identity, problem: problem?.message });

  if (!ended.signal.aborted) await once(ended.signal, 'abort');
  (await runner).close();
  await recordWrites.run(() => removeHubRecord(folder, place.id));
  await Promise.all([...clients.keys()].map((client) => client.close()));
  server.close();
  log('stopped');
}
