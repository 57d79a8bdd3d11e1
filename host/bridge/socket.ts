import { once } from 'node:events';
import { createConnection } from 'node:net';
import { WebSocket } from 'ws';
import { LIMITS } from '../../shared/limits.ts';
import type { Channel, Line } from '../../shared/protocol/messages.ts';
import { errorCode } from '../store/files.ts';
import type { HubRecord } from './hub-records.ts';

/** A UTF-16 unit takes at most three bytes. */
export const MAX_PAYLOAD = LIMITS.messageChars * 3;

const HANDSHAKE_MS = 3_000;

/** Either end of a connection between a client and the hub. */
export function socketChannel(socket: WebSocket): Channel {
  socket.pause();
  // An error is always followed by `close`, which is what the peer acts on.
  socket.on('error', () => {});
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    listen(onMessage, onClose) {
      socket.on('close', onClose).on('message', (data) => {
        try {
          onMessage(JSON.parse(data.toString()));
        } catch {
          socket.close(1007, 'not JSON');
        }
      });
      socket.resume();
    },
    close: () => socket.close(),
  };
}

export async function dial({ address, token }: Pick<HubRecord, 'address' | 'token'>, path = ''): Promise<Line> {
  const connection = createConnection(address);
  const socket = new WebSocket(`ws://hub/${path}`, {
    createConnection: () => connection,
    headers: { authorization: `Bearer ${token}` },
    handshakeTimeout: HANDSHAKE_MS,
    maxPayload: MAX_PAYLOAD,
    perMessageDeflate: false,
  });
  // The hub speaks first, so the socket is paused in the same tick that opens it.
  socket.once('open', () => socket.pause());
  await once(socket, 'open');
  return { ...socketChannel(socket), unref: () => connection.unref() };
}

/** A socket that is `dead` has nobody listening, so its process has ended. One that is `silent` may only be busy. */
export async function knock(place: Pick<HubRecord, 'address' | 'token'>): Promise<'answers' | 'silent' | 'dead'> {
  try {
    const channel = await dial(place, 'probe');
    channel.listen(
      () => {},
      () => {},
    );
    await channel.close();
    return 'answers';
  } catch (error) {
    return ['ECONNREFUSED', 'ENOENT'].includes(errorCode(error) ?? '') ? 'dead' : 'silent';
  }
}
