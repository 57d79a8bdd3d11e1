import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mismatch, ownHello } from '../../shared/protocol/handshake.ts';
import { Peer } from '../../shared/protocol/peer.ts';
import { findHubs } from './find-hubs.ts';
import { runHub } from './hub.ts';
import { nativePort } from './native-port.ts';
import { dial } from './socket.ts';

const who = (session) => ({ session, name: 'test' });

/** A hub whose extension is a peer on the other end of real native framing. */
async function start(onRequest, { hello = ownHello({ profile: 'work', browser: 'Chrome' }), name = 'hubs' } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'hub-'));
  const folder = join(root, name);
  const [up, down] = [new PassThrough(), new PassThrough()];
  const running = runHub(nativePort(up, down), { folder, logFile: join(root, 'log') });
  const extension = new Peer(nativePort(down, up), { hello, onRequest });
  const stop = () => up.end() && running;
  onTestFinished(() => stop().then(() => rmSync(root, { recursive: true })));
  const record = await vi.waitUntil(async () => (await findHubs(folder))[0]);
  const connect = async (onEvent?) => new Peer(await dial(record), { hello: ownHello(), onEvent });
  return { folder, record, extension, connect, stop };
}

test('relays each request as it is, and each reply and report to the client that asked', async () => {
  const { connect } = await start(async (request, { onProgress }) => onProgress(request.client.session) ?? request);
  const replies = ['a', 'b'].map(async (session) => {
    const reports = [];
    const request = {
      type: 'request',
      id: session,
      client: who(session),
      deadline: Date.now() + 5_000,
      method: 'echo',
      params: 'x'.repeat(2e6),
    };
    expect(await (await connect()).forward(request, { onProgress: (text) => reports.push(text) })).toEqual(request);
    return reports;
  });
  expect(await Promise.all(replies)).toEqual([['a'], ['b']]);
});

test("sends a session's events to its clients alone, and answers the extension", async () => {
  const { connect, extension, folder } = await start(async () => null);
  const heard = { a: [], b: [] };
  for (const session of ['a', 'b'])
    await (await connect((event) => heard[session].push(event.name))).ask(who(session), 'any', {}, 5_000);
  extension.emit({ type: 'event', name: 'tab_closed', session: 'a', tab: 1 });
  extension.emit({ type: 'event', name: 'identity', identity: { profile: 'home', browser: 'Chrome' } });
  await vi.waitFor(() => expect(heard).toEqual({ a: ['tab_closed', 'identity'], b: ['identity'] }));
  expect(await extension.ask(who('extension'), 'hub.status', {}, 5_000)).toMatchObject({ clients: 2 });
  await vi.waitFor(async () => expect((await findHubs(folder))[0].profile).toBe('home'));
});

test('work ends when its caller cancels, goes away or runs out of time', async () => {
  const signals = [];
  const { connect } = await start(
    (_request, { signal }) =>
      new Promise((_, reject) => signals.push(signal) && signal.addEventListener('abort', () => reject(signal.reason))),
  );
  const [staying, leaving, controller] = [await connect(), await connect(), new AbortController()];
  const calls = Promise.allSettled([
    staying.ask(who('a'), 'wait', {}, 60_000, { signal: controller.signal }),
    leaving.ask(who('b'), 'wait', {}, 60_000),
    staying.ask(who('a'), 'wait', {}, 200),
  ]);
  await vi.waitUntil(() => signals.length === 3);
  controller.abort();
  await leaving.close();
  expect(await calls).toMatchObject([
    { reason: { name: 'AbortError' } },
    { reason: { code: 'disconnected' } },
    { reason: { code: 'timeout' } },
  ]);
  await vi.waitUntil(() => signals.every((signal) => signal.aborted));
});

test('only the user can reach it, and only with the token', async () => {
  const { record, folder } = await start(async () => null);
  await expect(dial({ ...record, token: '0'.repeat(64) })).rejects.toThrow(/401/);
  for (const path of [folder, record.address, join(folder, `${record.id}.json`)])
    expect(statSync(path).mode & 0o077).toBe(0);
});

test('names a mismatch of protocols instead of relaying', async () => {
  const hello = { ...ownHello(), protocol: 99, version: '9.0.0' };
  const { connect } = await start(async () => 'served', { hello });
  await expect((await connect()).ask(who('a'), 'any', {}, 5_000)).rejects.toMatchObject(mismatch(hello, 'extension'));
});

test('works from a long home path, and leaves nothing when the browser goes', async () => {
  const { connect, stop, folder, record } = await start(() => new Promise(() => {}), { name: 'long'.repeat(30) });
  const call = expect((await connect()).ask(who('a'), 'wait', {}, 60_000)).rejects.toMatchObject({
    code: 'disconnected',
  });
  await stop();
  await call;
  expect([readdirSync(folder), statSync(record.address, { throwIfNoEntry: false })]).toEqual([[], undefined]);
});
